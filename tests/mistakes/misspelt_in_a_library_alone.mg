rule take_singles(holes) { capture holes where sedes == 1 }
