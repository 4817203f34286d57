#![allow(dead_code, unused)]
mod check; mod link; mod model; mod syntax; mod text;
pub fn tmp(path: &str) -> bool {
    struct F;
    impl link::Files for F {
        fn find(&self, wanted: &str, importer: &str) -> std::io::Result<Option<(String, Vec<u8>)>> { for d in ["games/lib","games/catalogue","games"] { let p=format!("/work/main/{d}/{}.mg", wanted.trim_end_matches(".mg")); if let Ok(b)=std::fs::read(&p) { return Ok(Some((p,b))) } } Ok(None) }
    }
    let (linked, mut problems) = link::link(path, &std::fs::read(path).unwrap(), &F);
    let options = check::declared_options(&linked, &mut problems);
    let settings: Vec<_> = options.iter().map(|o| (o.name.clone(), o.default.clone())).collect();
    problems.extend(check::check(&linked, &settings).problems);
    for p in &problems { print!("{}", text::Diagnostic::new(p.clone(), &linked.sources).render(false)); }
    problems.is_empty()
}
