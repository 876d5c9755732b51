import Activities
import Foundation
@_spi(Storage) import Logbook
import PaincaveKit
import Quantities
import TestSupport
import Testing

@testable import TrainingStore

extension Site {
    @discardableResult
    func addPerson(_ name: String) throws -> Logbook {
        try paincave.logbook.household.logbook(named: name, addingIfUnknown: true)
    }

    /// Takes the first person past the welcome page, with an FTP of 250 W.
    func settleIn() throws {
        try post("/welcome", ["units": "metric", "training": "both", "ftp": "250"])
    }

    /// A ride that begins now. The clock moves on to its end.
    @discardableResult
    func addRide(_ title: String = "Morning Spin", for rider: Logbook? = nil, origin: Origin = .live) throws
        -> ActivityID
    {
        var activity = MadeFiles.ride(start: clock.unixTime, origin: origin)
        activity.header.title = title
        try (rider ?? logbook).add(activity)
        clock.pass(seconds: MadeFiles.rideSeconds)
        return activity.header.id
    }

    /// A ride made here, and the file of a watch that was worn for it.
    func addMergedRide() throws -> (id: ActivityID, extra: ActivityID) {
        var watch = MadeRecord(0..<MadeFiles.rideSeconds, beats: 140)
        watch.activity.header.start = clock.unixTime
        let id = try addRide()
        try upload("watch.fit", watch.fit)
        return try (id, #require(try logbook.history.detail(id).sources.last).source.id)
    }

    /// Presses Undo in the notice that follows that redirect.
    func undo(_ redirect: Response) throws {
        let form = try #require(try page(after: redirect).firstMatch(of: /class="toast".*?action="([^"]+)"/))
        let parts = form.output.1.replacing("&#38;", with: "&").split(separator: "?")
        var call = Call.post(String(parts[0]))
        for field in parts.dropFirst().flatMap({ $0.split(separator: "&") }) {
            let pair = field.split(separator: "=", omittingEmptySubsequences: false)
            call = call.with(field: String(pair[0]), pair[1].removingPercentEncoding ?? "")
        }
        try succeed(call)
    }

    /// Returns the path of its page.
    @discardableResult
    func addWorkout() throws -> String {
        try upload("ladder.zwo", MadeFiles.zwo().utf8)
        let card = try #require(try logbook.read { try $0.workouts.cards().first })
        return "/workouts/\(card.id)"
    }

    /// Returns the path of its page.
    @discardableResult
    func addRoute() throws -> String {
        try upload("hill.gpx", MadeFiles.gpx.utf8)
        let card = try #require(try logbook.places.cards().first)
        return "/routes/\(card.id)"
    }

    /// Ten seconds into a ride on the simulated bike, which is free unless the fields name a workout or a course.
    func startRiding(_ fields: Call.Fields = [:]) throws {
        try succeed(Call.post("/api/ride/start", fields).with(field: "simulate", "yes"))
        hub.pass(seconds: 10)
    }

    /// Opens the hub to the network, and returns the answer that gives a phone its cookie.
    @discardableResult
    func pairPhone() throws -> Response {
        try paincave.listen(port: 0, onNetwork: true)
        let code = try paincave.webApp.screens.pairingCode()
        return try succeed(Call.post("/pair", ["code": code]).fromPhone)
    }

    /// While it is locked, the history can be read but not written, as on a disk that has been remounted.
    func setHistoryLocked(_ isLocked: Bool) throws {
        let writer = paincave.logbook.household.store.writer
        try writer.execute(script: "PRAGMA query_only = \(isLocked)")
    }

    /// A new folder beside the hub's own.
    func makeFolder(_ name: String) throws -> String {
        let path = "\(folder.path)/\(name)"
        try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
        return path
    }
}
