import TextFormats

/// Strokes on a 24 by 24 grid.
enum Icon: String, View {
    case sun = """
        M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2\
        M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5
        """
    case bars = "M3 20v-6h4v6M7 20V5h5v15M12 20v-9h4v9M16 20V8h5v12zH3"
    case calendar = "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4"
    case sliders = "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6"
    case mountain = "M2 20 9 6l4 8 3-4 6 10z"
    case figure = "M12 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4M4 7l5 3h6l5-3M12 10v5M8 21l4-6 4 6"
    case left = "M15 5l-7 7 7 7"
    case right = "M9 5l7 7-7 7"
    case up = "M5 15l7-7 7 7"
    case down = "M5 9l7 7 7-7"
    case play = "M7 4v16l13-8z"
    case pause = "M8 5v14M16 5v14"
    case skip = "M5 5v14l10-7zM19 5v14"
    case back = "M19 5v14L9 12zM5 5v14"
    case plus = "M12 5v14M5 12h14"
    case minus = "M5 12h14"
    case more = "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0"
    case grip = "M5 8h14M5 12h14M5 16h14"
    case close = "M6 6l12 12M18 6 6 18"
    case check = "M4 13l5 5L20 6"
    case zoom = "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21M8 10.5h5M10.5 8v5"
    case flag = "M5 21V4h14l-3 4.5 3 4.5H5"
    case download = "M12 4v11M7 11l5 5 5-5M5 20h14"
    case upload = "M12 16V5M7 9l5-5 5 5M5 20h14"
    case bin = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"
    case pencil = "M4 20l1-5L16 4l4 4L9 19z"
    case star = "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z"
    case bluetooth = "M7 7l10 10-5 5V2l5 5L7 17"

    var body: Markup {
        let svg: Markup = """
            <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d="\(rawValue)"/></svg>
            """
        return svg
    }
}
