import Foundation

extension Route {
    /// Histories know these by their names, so a name and its shape must not change.
    public static let builtIn: [Route] = [
        LakesideFlat().route,
        ThreeHills().route,
        HairpinPass().route,
    ].compactMap { $0 }
}

/// A made-up road, given by formulas in the metres along it.
private protocol RouteDesign {
    var name: String { get }
    var metres: Double { get }

    /// Radians to the left of east.
    func heading(at along: Double) -> Double
    func elevation(at along: Double) -> Double
}

extension RouteDesign {
    var route: Route? {
        let stepMetres = 10.0
        var track: [Route.TrackPoint] = []
        var place = Coordinate.nowhere
        for along in stride(from: 0, through: metres, by: stepMetres) {
            track.append(Route.TrackPoint(place: place, elevation: elevation(at: along)))
            let heading = heading(at: along)
            place = place.moved(by: Point(cos(heading), sin(heading)) * stepMetres)
        }
        return try? Route(name: name, segments: [track])
    }
}

private struct LakesideFlat: RouteDesign {
    let name = "Lakeside Flat"
    let metres = 12_000.0

    func heading(at along: Double) -> Double {
        let roundTheLake = along / 2300
        let bays = 0.5 * sin(along / 310)
        let bends = 0.2 * sin(along / 97)
        return roundTheLake + bays + bends
    }

    func elevation(at along: Double) -> Double {
        let swells = 5 * sin(along / 700)
        let bumps = 2 * sin(along / 230)
        return 90 + swells + bumps
    }
}

private struct ThreeHills: RouteDesign {
    let name = "Three Hills"
    let metres = 18_000.0

    func heading(at along: Double) -> Double {
        let drift = -along / 4200
        let sweeps = 0.7 * sin(along / 420)
        let bends = 0.35 * sin(along / 130)
        return drift + sweeps + bends
    }

    func elevation(at along: Double) -> Double {
        // Each hill is higher than the one before.
        let halfHeight = 28 + along / 600
        let hills = halfHeight * (1 - cos(along / 955))
        let bumps = 3 * sin(along / 170)
        return 320 + hills + bumps
    }
}

private struct HairpinPass: RouteDesign {
    let name = "Hairpin Pass"
    let metres = 9000.0

    /// Two kilometres up the valley, and then the road folds back every 450 m.
    func heading(at along: Double) -> Double {
        let valleyMetres = 2000.0
        let bends = 0.12 * sin(along / 75)
        if along < valleyMetres {
            return bends + 0.4 * sin(along / 318)
        }
        let phase = (along - valleyMetres) * Double.pi / 450
        let hairpins = 1.42 * tanh(7 * sin(phase))
        return bends + hairpins
    }

    func elevation(at along: Double) -> Double {
        let climb = 0.074 * along
        let gentleStart = 34 * (1 - exp(-along / 700))
        let swells = 5 * sin(along / 300)
        return 1750 + climb - gentleStart + swells
    }
}
