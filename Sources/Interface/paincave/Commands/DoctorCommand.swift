import Foundation
import TextFormats
import Upkeep
import WebApp

extension Command {
    static let doctor = Command(
        name: "doctor",
        summary: "Check Bluetooth, the clock, HTTPS, the disk and backups, and say how to mend each fault",
        action: examine
    )
}

private func examine(_ arguments: Arguments) {
    let checkup = ThisSystem.doctor.examine(folderAt: arguments.dataFolder)
    arguments.report(json: checkup.json, text: checkup.text)
    if checkup.faultCount > 0 {
        exit(EXIT_FAILURE)
    }
}

extension Checkup {
    fileprivate var json: JSON {
        [
            "kind": "checkup",
            "system": system,
            "findings": findings.map(\.json),
            "warnings": [String](),
        ]
    }
}

extension Finding {
    fileprivate var json: JSON {
        ["subject": subject.rawValue, "status": status.rawValue, "text": text, "cure": cure]
    }
}
