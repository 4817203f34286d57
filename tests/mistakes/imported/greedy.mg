rule take_from(hole) { capture hole.opposite }
