import Quantities
import Routes
import TextFormats

/// Every road and city that can be ridden.
struct CoursesPage: View {
    private static let subtitle =
        "Drop in a GPX, TCX or FIT course for a climb, or an OpenStreetMap extract for a city."

    let cards: [CourseCard]
    let units: UnitSystem

    var body: Markup {
        PageHeading("Routes", subtitle: Self.subtitle) { ImportButtons() }
        H2 { "Roads and climbs" }
        UL(.class("tiles")) {
            for card in cards where card.kind == .route {
                CourseTile(card: card, units: units)
            }
        }
        H2 { "Cities" }
        UL(.class("tiles")) {
            for card in cards where card.kind == .city {
                CourseTile(card: card, units: units)
            }
            LI(.class("card")) {
                B { "Add any city" }
                PlaceSearchForm(text: "")
            }
        }
        P(.class("muted")) {
            Small {
                "Maps of real cities "
                MapCredit()
                "."
            }
        }
    }
}

private struct CourseTile: View {
    let card: CourseCard
    let units: UnitSystem

    var body: Markup {
        let path = Paths.course(card.id)
        LI(.class("card tile")) {
            A(.href(path)) {
                Span(.class("preview", card.kind.rawValue), .data("lazy", path + "/preview"))
                B { card.name }
            }
            Div {
                P(.class("muted grow")) { card.facts(in: units) }
                PostButton("Ride", to: "/ride", values: ["course": card.id.rawValue])
            }
        }
    }
}

extension CourseCard {
    private static let longestShortName = 20

    /// "in Monaco", or "on Three Hills". It is short enough for a button.
    var whereabouts: String {
        let shortName = name.count > Self.longestShortName ? name.prefix(Self.longestShortName - 1) + "…" : name
        return "\(kind == .city ? "in" : "on") \(shortName)"
    }

    /// "35.2 km of streets", or "12.0 km · 800 m of climbing".
    func facts(in units: UnitSystem) -> String {
        let distance = Figure.decimal(units.distance(metres: metres), places: 1)
        switch kind {
        case .city:
            return "\(distance) \(units.distanceUnit) of streets"
        case .route:
            let climbing = Figure.whole(units.height(metres: ascentMetres))
            return "\(distance) \(units.distanceUnit) · \(climbing) \(units.heightUnit) of climbing"
        }
    }
}
