"""Drawing a maze: as SVG, PNG or GIF, and the parts that the page's canvas shares."""
