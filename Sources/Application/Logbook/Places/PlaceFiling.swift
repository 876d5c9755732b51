import Quantities
import Routes
import TrainingStore

/// The one way in for routes, cities and heights. Whichever comes first, a place ends up on its ground.
package struct PlaceFiling {
    package struct Filed {
        package let id: CourseID
        package let isNew: Bool
        /// It has got its ground from the person's height files.
        package let hasGround: Bool
    }

    /// What came of a height file.
    package struct Outcome {
        package var isNew = false
        /// For each place that lies only partly on it, the other squares that it needs.
        package var placesLacking: [(name: String, squares: [DegreeSquare])] = []
    }

    private let tables: PersonalTables

    package init(into tables: PersonalTables) {
        self.tables = tables
    }

    /// A route without heights goes in with those of its ground, as another route.
    package func add(_ route: Route) throws -> Filed {
        let ground = Ground(under: route, from: heightFiles)
        let grounded = ground.map(route.standing) ?? route
        let isNew = try tables.courses.add(grounded)
        try ground.map { try keep($0, under: grounded.id) }
        return Filed(id: grounded.id, isNew: isNew, hasGround: ground != nil)
    }

    package func add(_ city: City) throws -> Filed {
        try tables.courseResults.keyOlderLitStreets(to: city.streets)
        let isNew = try tables.courses.add(city)
        let ground = Ground(under: city, from: heightFiles)
        try ground.map { try keep($0, under: city.id) }
        return Filed(id: city.id, isNew: isNew, hasGround: ground != nil)
    }

    /// Keeps it, and lays it under each of the person's places that it reaches.
    package func add(_ file: HGTFile) throws -> Outcome {
        var outcome = Outcome()
        outcome.isNew = try tables.heightFiles.add(file)
        let files = heightFiles
        for card in try tables.courses.cards() where card.sharing.isOwn {
            // A damaged place is reported when it is opened, and must not hold up the others.
            guard let place = try? place(card), file.square.isInSight(of: place) else { continue }
            if let ground = Ground(under: place, from: files) {
                try lay(ground, under: card)
            } else if place.degreeSquares.contains(file.square) {
                let lacking = try place.degreeSquares.filter { try !tables.heightFiles.has($0) }
                outcome.placesLacking.append((card.name, lacking))
            }
        }
        return outcome
    }

    /// Returns the id of the place as it is now.
    ///
    /// Times on a flat route say nothing of the same road with its hills, so the flat one stays if it has been ridden.
    @discardableResult package func lay(_ ground: Ground, under card: CourseCard) throws -> CourseID {
        guard card.kind == .route, let route = try tables.courses.route(card.id), route.lacksHeights else {
            try keep(ground, under: card.id)
            return card.id
        }
        let grounded = route.standing(on: ground)
        _ = try tables.courses.add(grounded)
        try keep(ground, under: grounded.id)
        guard grounded.id != card.id else { return card.id }

        try tables.courses.setShared(card.sharing == .withHouse, grounded.id)
        if try !tables.courseResults.hasAny(on: card.id) {
            try tables.courses.setDeleted(true, card.id)
        }
        return grounded.id
    }

    package func place(_ card: CourseCard) throws -> (any Locatable)? {
        switch card.kind {
        case .route: try tables.courses.route(card.id)
        case .city: try tables.courses.city(card.id)
        }
    }

    /// Files do not replace tiles, which reach further and are no coarser.
    private func keep(_ ground: Ground, under id: CourseID) throws {
        guard try ground.source == .tiles || tables.grounds.status(under: id)?.source != .tiles else { return }
        try tables.grounds.save(ground, under: id)
    }

    private var heightFiles: HeightFiles {
        HeightFiles { [tables] square in try? tables.heightFiles.file(of: square) }
    }
}
