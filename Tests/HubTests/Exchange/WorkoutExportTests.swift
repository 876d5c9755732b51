import Archives
import Exchange
import Foundation
import Logbook
import TestSupport
import Testing

@Suite struct WorkoutExportTests {
    private let site: Site

    init() throws {
        site = try Site()
    }

    private func importOwnExport() throws {
        let path = site.folder.path + "/everything.zip"
        try Exports(site.logbook).writeEverything(to: path, archiver: LibArchive())
        try site.upload("everything.zip", Data(contentsOf: URL(filePath: path)))
    }

    @Test func ourOwnExportAddsNoWorkoutWhoseNumbersItRounded() throws {
        let unrounded = MadeFiles.zwo().replacing("0.6", with: "0.60449994").replacing("300", with: "300.12345")
        try site.upload("a.zwo", unrounded.utf8)
        try importOwnExport()
        #expect(try site.logbook.library.ownCount() == 1)
    }

    @Test(arguments: [("0.6", "0.601"), ("Power=\"0.8\"", "Power=\"0.8\" Cadence=\"90\""), ("300", "300.4")])
    func aSmallButRealDifferenceMakesAnotherWorkout(text: String, changed: String) throws {
        try site.upload("a.zwo", MadeFiles.zwo().utf8)
        try site.upload("b.zwo", MadeFiles.zwo().replacing(text, with: changed).utf8)
        #expect(try site.logbook.library.ownCount() == 2)
    }

    @Test(.enabled(if: Shared.isPresent)) func ourOwnExportAddsNoneOfTheSamplesAgain() throws {
        for folder in ["samples/workouts/zwo", "samples/workouts/erg-mrc", "samples/workouts/fit"] {
            for name in try FileManager.default.contentsOfDirectory(atPath: Shared.path(folder)) {
                _ = try site.send(.post("/api/import", ["name": name], body: Shared.bytes("\(folder)/\(name)")))
            }
        }
        let count = try site.logbook.library.ownCount()
        try importOwnExport()
        #expect(count > 90)
        #expect(try site.logbook.library.ownCount() == count)
    }
}
