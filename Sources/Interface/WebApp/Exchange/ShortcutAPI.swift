import Activities
import Exchange
import HTTPServer
import Logbook
import Quantities
import TextFormats

/// For an iPhone Shortcut. Its token opens these three addresses and no others.
enum ShortcutAPI {
    static let routes: [Endpoint] = [
        .get("/api/health/workouts", for: .shortcut) { context in
            try .json([
                "kind": "health_queue", "workouts": context.logbook.notYetInHealth(now: context.now),
                "warnings": [String](),
            ])
        },
        .post("/api/health/workouts/:id/logged", for: .shortcut) { context in
            try context.logbook.markInHealth(String(context["id"].prefix(80)))
            return .json(["id": context["id"]])
        },
        .post("/api/health/heart-rate", for: .shortcut, mostBytes: 4_000_000) { context in
            var rates = HeartRates()
            for (index, line) in String(decoding: context.bytes, as: UTF8.self).split(whereSeparator: \.isNewline)
                .enumerated()
            {
                // In some languages the rate has a decimal comma, so only the first one parts the two.
                let parts = line.split(separator: ",", maxSplits: 1)
                guard parts.count == 2, let time = LocalTime(written: parts[0]),
                    let bpm = Double(typed: parts[1].drop(while: \.isWhitespace).prefix { !$0.isWhitespace })
                else {
                    throw Problem(
                        "Line \(index + 1) is not a time and a heart rate, such as 2026-12-31T18:00:05+01:00,132.")
                }
                rates.add(time: time.unixTime, bpm: bpm)
            }
            rates.sort()
            return try .json(["readings": rates.count, "filled": context.logbook.fillHeartRate(from: rates)])
        },
    ]
}
