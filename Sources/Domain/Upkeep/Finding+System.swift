import People
import Quantities
import Sensors

extension Finding {
    /// Room for rides to come, beside what a backup needs.
    private static let spareBytes = 100_000_000
    /// A backup is made from a copy of the history, and is compared with the last one, unpacked.
    private static let copiesInABackup = 3

    public static func ofProgram(isRunning: Bool, startsAtBoot: Bool) -> Finding {
        guard !isRunning else {
            return .ok(.program, startsAtBoot ? "It is running, and starts at every boot." : "It is running.")
        }
        guard startsAtBoot else { return .unused(.program, "It is not running.") }
        let cure = """
            Mend any fault below, and run "sudo systemctl restart paincave@$USER". \
            If it stops again, "journalctl -u paincave@$USER" says why.
            """
        return .fault(.program, "It starts at every boot, but is not running now.", cure: cure)
    }

    public static func ofBluetooth(_ radio: RadioState) -> Finding {
        switch radio {
        case .ready:
            .ok(.bluetooth, "It is on, and this user may use it.")
        case .unavailable(let advice):
            .fault(.bluetooth, "No bike or strap can connect.", cure: advice)
        case .starting:
            .fault(.bluetooth, "It does not answer.", cure: "Switch it off and on again, or restart this computer.")
        }
    }

    public static func ofClock(showing now: LocalTime, isSynchronized: Bool?) -> Finding {
        let reading = "It says \(now.clockText) on \(now.day.text)"
        let cure = """
            Connect this computer to the internet, and let it set its time by itself. \
            On Linux, run "sudo timedatectl set-ntp true".
            """
        guard CertificateLife.isCredible(now.unixTime) else {
            return .fault(.clock, "\(reading), which cannot be right. Rides get that date.", cure: cure)
        }
        guard isSynchronized != false else {
            return .fault(.clock, "\(reading), and no time server keeps it right.", cure: cure)
        }
        return .ok(.clock, "\(reading). If the hour is wrong, set this computer's time zone.")
    }

    /// `announced` is nil where nothing answers to a `.local` name.
    public static func ofLocalName(own: String, announced: String?, isNeeded: Bool) -> Finding {
        guard isNeeded else {
            return .unused(.localName, "It is needed only by a phone that uses paincave's own certificate.")
        }
        guard let announced else {
            let cure = """
                Run "sudo apt install avahi-daemon", and then "sudo systemctl enable --now avahi-daemon".
                """
            return .fault(.localName, "This computer does not answer to it, so HTTPS cannot be reached.", cure: cure)
        }
        guard announced == own else {
            let cure = """
                Run "sudo systemctl restart avahi-daemon". If that does not help, another computer has the same name: \
                rename that one.
                """
            return .fault(.localName, "The network knows this computer by another name than its own.", cure: cure)
        }
        return .ok(.localName, "This computer answers to it.")
    }

    public static func ofDisk(freeBytes: Int?, historyBytes: Int) -> Finding {
        guard let freeBytes else {
            let cure = "Check that the disk is plugged in, and that this user may open the data folder."
            return .fault(.diskSpace, "The data folder's disk cannot be read.", cure: cure)
        }
        let neededBytes = spareBytes + historyBytes * copiesInABackup
        guard freeBytes >= neededBytes else {
            let text = "Only \(size(freeBytes)) is free, and rides and backups need \(size(neededBytes))."
            return .fault(.diskSpace, text, cure: "Remove other files, or move the data folder to a larger disk.")
        }
        return .ok(.diskSpace, "\(size(freeBytes)) is free.")
    }

    private static func size(_ bytes: Int) -> String {
        let megabytes = Double(bytes) / 1e6
        guard megabytes >= 1000 else { return "\(Figure.whole(megabytes)) MB" }
        return "\(Figure.decimal(megabytes / 1000, places: 1)) GB"
    }
}
