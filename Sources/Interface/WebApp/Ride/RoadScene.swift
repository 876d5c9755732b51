import Cityscape
import Quantities
import TextFormats

/// The 3D view behind the numbers, with its map and its turns.
struct RoadScene: View {
    let scenery: any Scenery
    let isInCity: Bool
    /// A real city's map needs its credit.
    let isRealMap: Bool

    var body: Markup {
        Div(.class("sky")) {
            Div(.id("sun"))
        }
        Canvas(
            .id("scene"),
            .data("tile", Figure.whole(scenery.tileMetres)),
            .data("sight", Figure.whole(scenery.sightMetres)),
            .role("img"),
            .ariaLabel("The road ahead")
        )
        Section(.class("facts")) {
            P(.shows("place"))
            P(.shows("progress"))
            P(.shows("contest"))
        }
        Div(.id("turns"), .role("group"), .ariaLabel("Ways on at the next junction"))
        Div(.class("mini-map")) {
            Canvas(.id("map"), .role("img"), .ariaLabel("Map"))
            if isRealMap {
                P(.class("credit")) { MapCredit() }
            }
        }
        KeyCommand(label: "Left", command: "turn?to=left", key: "ArrowLeft")
        KeyCommand(label: "Right", command: "turn?to=right", key: "ArrowRight")
    }
}
