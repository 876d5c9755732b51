import TextFormats

/// OpenStreetMap's licence asks for this wherever its data is shown.
struct MapCredit: View {
    var body: Markup {
        A(.href("https://www.openstreetmap.org/copyright"), .attribute("rel", "noreferrer")) {
            "© OpenStreetMap contributors"
        }
    }
}
