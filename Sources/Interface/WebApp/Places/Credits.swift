import Routes
import TextFormats

/// OpenStreetMap's licence asks for this wherever its data is shown.
struct MapCredit: View {
    var body: Markup {
        A(.href("https://www.openstreetmap.org/copyright"), .attribute("rel", "noreferrer")) {
            "© OpenStreetMap contributors"
        }
    }
}

/// Several of the surveys behind the heights ask for this.
struct TerrainCredit: View {
    let source: Ground.Source

    var body: Markup {
        A(.href("/routes/credits")) { source == .tiles ? "Terrain: Mapzen and others" : "Terrain credits" }
    }
}

struct CreditsPage: View {
    private static let surveys = [
        "ArcticDEM, made from DigitalGlobe imagery with funding from the US National Science Foundation",
        "Australia: © Commonwealth of Australia (Geoscience Australia)",
        "Austria: © offene Daten Österreichs",
        "Canada: information licensed under the Open Government Licence – Canada",
        "Europe: EU-DEM, produced using Copernicus data and information funded by the European Union",
        "The sea bed: ETOPO1, US National Oceanic and Atmospheric Administration",
        "Mexico: INEGI",
        "New Zealand: Crown copyright, Land Information New Zealand",
        "Norway: © Kartverket",
        "United Kingdom: © Environment Agency",
        "United States and the world: 3DEP, GMTED2010 and SRTM, courtesy of the US Geological Survey",
    ]
    private static let notices = "https://github.com/tilezen/joerd/blob/master/docs/attribution.md"

    var body: Markup {
        PageHeading("Maps and heights", back: "/routes")
        Card(title: "Maps") {
            P { MapCredit() }
        }
        Card(title: "Heights") {
            P {
                "Fetched heights are Mapzen's terrain tiles, made from these surveys. "
                A(.href(Self.notices), .attribute("rel", "noreferrer")) { "Their full notices" }
            }
            UL(.class("rows")) {
                for survey in Self.surveys {
                    LI { survey }
                }
            }
            MutedText(
                "An .hgt file does not say who made it. Most are from SRTM, by NASA and the US Geological Survey.")
        }
    }
}
