import Quantities
import Routes

extension Document {
    /// A route or a city as it is with the heights of those files. Nothing is stored.
    public func standing(on files: [HGTFile]) throws(Problem) -> Document {
        switch self {
        case .route(let route, let warnings):
            let grounded = try route.standing(on: Ground(under: route, coveredBy: files))
            return .route(grounded, warnings: warnings.filter { $0 != Route.flatWarning })
        case .city(let city, let warnings):
            return try .city(city.standing(on: Ground(under: city, coveredBy: files)), warnings: warnings)
        default:
            throw Problem("Heights go with a route or a map, and this is neither.")
        }
    }
}

extension Ground {
    fileprivate init(under place: some Locatable, coveredBy files: [HGTFile]) throws(Problem) {
        let source = HeightFiles { square in files.first { $0.square == square } }
        guard let ground = Ground(under: place, from: source) else {
            throw Problem("Those heights do not cover it. It needs \(place.degreeSquares.fileNames).")
        }
        self = ground
    }
}
