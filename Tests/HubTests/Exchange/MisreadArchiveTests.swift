import Activities
import Logbook
import TestSupport
import Testing

@Suite(.enabled(if: Shared.isPresent)) struct MisreadArchiveTests {
    private func importedRide(from name: String) throws -> ActivityEntry {
        let site = try Site()
        try site.upload(name, Shared.bytes("samples/misread/" + name))
        return try site.logbook.history.latestEntry()
    }

    @Test func powerInGarminsExtensionIsRead() throws {
        #expect(try importedRide(from: "gpx-power-spelling.zip").summary.meanPower == 210)
    }

    @Test func germanListGivesItsTitle() throws {
        #expect(try importedRide(from: "strava-other-language.zip").header.title == "Rolle im Keller")
    }
}
