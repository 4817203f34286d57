//! The manual's recipe for a test in Rust that shares its file with `mg test`.

#[test]
fn kalah_plays_as_its_snapshot_says() -> Result<(), mg::Error> {
    let description = mg::Description::parse("kalah.mg", include_str!("../../games/kalah.mg"))?;
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("../../games/snapshots");
    settings.set_prepend_module_to_snapshot(false);
    let _bound = settings.bind_to_scope();
    insta::assert_snapshot!("kalah", description.snapshot()?);
    Ok(())
}
