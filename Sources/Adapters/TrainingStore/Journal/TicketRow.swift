import Activities
import Quantities
import Riding
import Sensors

/// How a ride's ticket lies in the journal's table `ride`.
enum TicketRow {
    /// Far beyond any real date, and far from overflowing when a ride's length is added.
    private static let believableMilliseconds = 0...100_000_000_000_000
    private static let believableSeconds = 0...100_000_000
    private static let believableOffsets = -86_400...86_400

    static func columns(of ticket: RideTicket) -> Columns {
        changingColumns(of: ticket) + [
            "id": ticket.id,
            "person_uid": ticket.rider.uid,
            "person_name": ticket.rider.name,
            "origin": ticket.origin.rawValue,
            "workout_id": ticket.workoutID,
            "course_id": ticket.courseID,
            "ftp_w": ticket.ftp,
            "ftp_source": ticket.ftpSource.rawValue,
            "weight_kg": ticket.weightKilograms,
        ]
    }

    /// Those that change when the clock is stepped, the ride takes another device, or a watch listens.
    static func changingColumns(of ticket: RideTicket) -> Columns {
        [
            "opened_at_ms": ticket.openedAtUnixMilliseconds,
            "utc_offset": ticket.utcOffset,
            "machine": ticket.claim.machine?.rawValue,
            "sensors": ticket.claim.sensors.map(\.rawValue).sorted().joined(separator: "\n"),
            "on_watch_s": ticket.secondsOnWatch,
            "boot_id": ticket.openedAtUptime?.bootID,
            "opened_at_uptime_ms": ticket.openedAtUptime?.milliseconds,
        ]
    }

    static func ticket(in row: Row) -> RideTicket {
        let openedAt: Int = row["opened_at_ms"]
        let utcOffset: Int = row["utc_offset"]
        var ticket = RideTicket(
            id: row["id"],
            rider: RideTicket.Rider(uid: row["person_uid"], name: row["person_name"]),
            origin: Origin(rawValue: row["origin"]) ?? .live,
            openedAtUnixMilliseconds: openedAt.clamped(to: believableMilliseconds),
            utcOffset: utcOffset.clamped(to: believableOffsets)
        )
        ticket.workoutID = row["workout_id"]
        ticket.courseID = row["course_id"]
        ticket.ftp = row["ftp_w"]
        // Format 1 does not say, and it may have been given for this ride alone.
        ticket.ftpSource = FTPSource(rawValue: row["ftp_source"]) ?? .given
        if let bootID: String = row["boot_id"], let uptime: Int = row["opened_at_uptime_ms"] {
            ticket.openedAtUptime = Uptime(bootID: bootID, milliseconds: uptime.clamped(to: believableMilliseconds))
        }
        ticket.claim = claim(in: row)
        let secondsOnWatch: Int = row["on_watch_s"]
        ticket.secondsOnWatch = secondsOnWatch.clamped(to: believableSeconds)
        ticket.weightKilograms = row["weight_kg"]
        return ticket
    }

    private static func claim(in row: Row) -> Claim {
        let machine: String? = row["machine"]
        let sensors: String = row["sensors"]
        return Claim(
            machine: machine.map(DeviceID.init(rawValue:)),
            sensors: Set(sensors.split(separator: "\n").map { DeviceID(rawValue: String($0)) })
        )
    }
}
