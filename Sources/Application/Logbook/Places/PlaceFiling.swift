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
        /// It lies under a place of the person's, or on its horizon.
        package var isOfUse = false
        /// Those that had no ground before.
        package var placesRaised: [CourseID] = []
        /// For each place that lies only partly on it, the other squares that it needs.
        package var placesLacking: [(name: String, squares: [DegreeSquare])] = []
    }

    private let tables: PersonalTables

    package init(into tables: PersonalTables) {
        self.tables = tables
    }

    /// A route without heights goes in with those of its ground, as another route.
    package func add(_ route: Route) throws -> Filed {
        if let hilly = try tables.grounds.hillyCopy(of: route.id), let stored = try? tables.courses.route(hilly) {
            return try Filed(id: hilly, isNew: tables.courses.add(stored), hasGround: true)
        }
        let ground = Ground(under: route, from: heightFiles)
        let grounded = ground.map(route.standing) ?? route
        let isNew = try tables.courses.add(grounded)
        try ground.map { try keep($0, under: grounded.id, madeFrom: nil) }
        return Filed(id: grounded.id, isNew: isNew, hasGround: ground != nil)
    }

    package func add(_ city: City) throws -> Filed {
        try tables.courseResults.keyOlderLitStreets(to: city.streets)
        let isNew = try tables.courses.add(city)
        // The same streets may come with more than they had, such as their ways and the sea, but never cost any.
        if !isNew, let stored = try tables.courses.city(city.id), city.buildings.count >= stored.buildings.count {
            try tables.courses.replace(with: city)
        }
        let ground = Ground(under: city, from: heightFiles)
        try ground.map { try keep($0, under: city.id, madeFrom: nil) }
        return Filed(id: city.id, isNew: isNew, hasGround: ground != nil)
    }

    /// Keeps it, and lays it under each of the person's places that it reaches.
    package func add(_ file: HGTFile) throws -> Outcome {
        var outcome = Outcome()
        outcome.isNew = try tables.heightFiles.add(file)
        let files = heightFiles
        for card in try tables.courses.cards() where card.sharing.isOwn {
            guard try tables.grounds.hillyCopy(of: card.id) == nil else { continue }
            // A damaged place is reported when it is opened, and must not hold up the others.
            guard let place = try? place(card), file.square.isInSight(of: place) else { continue }
            outcome.isOfUse = true
            if let ground = Ground(under: place, from: files) {
                let hadNone = try tables.grounds.status(under: card.id) == nil
                let id = try lay(ground, under: card)
                outcome.placesRaised += hadNone ? [id] : []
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
    package func lay(_ ground: Ground, under card: CourseCard) throws -> CourseID {
        let route = card.kind == .route ? try tables.courses.route(card.id) : nil
        guard let grounded = route?.standing(on: ground), grounded.id != card.id else {
            try keep(ground, under: card.id, madeFrom: nil)
            return card.id
        }
        _ = try tables.courses.add(grounded)
        try keep(ground, under: grounded.id, madeFrom: card.id)
        try tables.courses.setShared(card.sharing == .withHouse, grounded.id)
        try hideUnlessRidden(card.id)
        return grounded.id
    }

    // MARK: Undoing an import

    /// With the hilly copy that has taken its place, if any.
    package func setHidden(_ isHidden: Bool, course id: CourseID) throws {
        try tables.courses.setDeleted(isHidden, id)
        guard let hilly = try tables.grounds.hillyCopy(of: id) else { return }
        try tables.courses.setDeleted(isHidden, hilly)
        try hideUnlessRidden(id)
    }

    /// A route that got its heights from it gives way to the flat one again.
    package func setHidden(_ isHidden: Bool, groundUnder id: CourseID) throws {
        guard try tables.grounds.status(under: id)?.source != .tiles else { return }
        try tables.grounds.setDeleted(isHidden, under: id)
        guard let flat = try tables.grounds.flatOriginal(of: id) else { return }
        try tables.courses.setDeleted(false, isHidden ? flat : id)
        try hideUnlessRidden(isHidden ? id : flat)
    }

    // MARK: Parts

    private func hideUnlessRidden(_ id: CourseID) throws {
        guard try !tables.courseResults.hasAny(on: id) else { return }
        try tables.courses.setDeleted(true, id)
    }

    package func place(_ card: CourseCard) throws -> (any Locatable)? {
        switch card.kind {
        case .route: try tables.courses.route(card.id)
        case .city: try tables.courses.city(card.id)
        }
    }

    /// Files do not replace tiles, which reach further and are no coarser.
    private func keep(_ ground: Ground, under id: CourseID, madeFrom flat: CourseID?) throws {
        guard try ground.source == .tiles || tables.grounds.status(under: id)?.source != .tiles else { return }
        try tables.grounds.save(ground, under: id, madeFrom: flat)
    }

    private var heightFiles: HeightFiles {
        HeightFiles { [tables] square in try? tables.heightFiles.file(of: square) }
    }
}
