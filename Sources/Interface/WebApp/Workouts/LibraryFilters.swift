import Planning
import Quantities
import TextFormats
import Workouts

struct LibraryFilters: View {
    let query: LibraryQuery
    /// Those that the person does.
    let sports: [Sport]

    var body: Markup {
        Form(.class("filters"), .role("search"), .data("results", "/workouts/results")) {
            TextField(
                label: "Search",
                name: "q",
                value: query.text,
                attributes: [.type("search"), .attribute("placeholder", "Sweet spot 45 min")]
            )
            if sports.count > 1 {
                let choices = [Choice("", "Any sport")] + sports.map(\.choice)
                SelectField(label: "Sport", name: "sport", choices: choices, selected: query.sport?.rawValue)
            }
            SelectField(label: "Length", name: "length", choices: lengths, selected: query.length?.rawValue)
            SelectField(label: "Type", name: "type", choices: types, selected: query.type?.rawValue)
            SelectField(label: "Order", name: "order", choices: orders, selected: query.order.rawValue)
            SegmentedField(
                label: "Show",
                name: "favourites",
                choices: [Choice("yes", "Favourites")],
                selected: query.onlyFavourites ? ["yes"] : [],
                isMultiple: true
            )
        }
    }

    private var lengths: [Choice] {
        [Choice("", "Any length")] + LibraryQuery.Length.allCases.map { Choice($0.rawValue, label(of: $0)) }
    }

    private var types: [Choice] {
        [Choice("", "Any type")] + WorkoutType.allCases.map { Choice($0.rawValue, $0.name) }
    }

    private var orders: [Choice] {
        LibraryQuery.Order.allCases.map { Choice($0.rawValue, label(of: $0)) }
    }

    private func label(of length: LibraryQuery.Length) -> String {
        switch length {
        case .upTo30Minutes: "Up to 30 min"
        case .upTo60Minutes: "30 to 60 min"
        case .upTo90Minutes: "60 to 90 min"
        case .longer: "Over 90 min"
        }
    }

    private func label(of order: LibraryQuery.Order) -> String {
        switch order {
        case .usual: "Mine first"
        case .name: "By name"
        case .duration: "By duration"
        case .load: "By load"
        case .ridden: "Last ridden"
        }
    }
}
