import Exchange
import Quantities
import Routes
import TextFormats

/// Finds a place by name, whose streets can then be fetched as a city.
struct PlaceSearchPage: View {
    let text: String
    let found: Result<[FoundPlace], any Error>

    var body: Markup {
        PageHeading("Add a city", back: "/routes")
        Div(.class("card")) {
            PlaceSearchForm(text: text)
            P(.role("status")) { status }
            UL(.class("rows")) {
                if case .success(let places) = found {
                    for place in places {
                        FoundPlaceRow(place: place)
                    }
                }
            }
            SearchCredit()
        }
    }

    private var status: String {
        switch found {
        case .failure(let error): "\(error)"
        case .success(let places) where places.isEmpty: "Nothing was found by that name."
        case .success: "You get 3 km by 3 km round the place. That can take a minute."
        }
    }
}

struct PlaceSearchForm: View {
    let text: String

    var body: Markup {
        Form(.action("/routes/search"), .class("stack")) {
            TextField(
                label: "Place",
                name: "q",
                value: text,
                hint: "The name goes to OpenStreetMap's servers. After that the city is yours offline.",
                attributes: [.flag("required")]
            )
            Actions { SubmitButton("Find it") }
        }
    }
}

private struct FoundPlaceRow: View {
    let place: FoundPlace

    var body: Markup {
        let latitude = Figure.decimal(place.centre.latitude, places: 6)
        let longitude = Figure.decimal(place.centre.longitude, places: 6)
        LI {
            Span(.class("grow")) { place.name }
            PostButton(
                "Fetch",
                to: "/routes/fetch",
                values: ["name": place.name, "lat": latitude, "lon": longitude],
                style: .primary
            )
        }
    }
}

private struct SearchCredit: View {
    private static let policyAddress = "https://operations.osmfoundation.org/policies/nominatim/"

    var body: Markup {
        P(.class("muted")) {
            Small {
                "Search by Nominatim, a donated service: keep to its "
                A(.href(Self.policyAddress), .attribute("rel", "noreferrer")) { "usage policy" }
                ". Data "
                MapCredit()
                "."
            }
        }
    }
}
