import Activities
import Exchange
import HTTPMessages
import Quantities
import TextFormats

/// For an iPhone Shortcut. Its token opens these three addresses and no others.
enum ShortcutAPI {
    static let routes: [Endpoint] = [
        .get("/api/health/workouts", waitingWorkouts),
        .post("/api/health/workouts/:id/logged", markLogged),
        .post("/api/health/heart-rate", takeHeartRates).taking(.raw, mostBytes: 4_000_000),
    ].map { (endpoint: Endpoint) in endpoint.open(to: .shortcut) }

    private static let longestID = 80

    private static func waitingWorkouts(_ context: RequestContext) throws -> Response {
        let health = HealthSync(context.logbook)
        return try .json([
            "kind": "health_queue",
            "workouts": health.notYetInHealth(now: context.now).map(json),
            "heart_rate_only": health.awaitingHeartRate(now: context.now).map(json),
            "warnings": [String](),
        ])
    }

    private static func markLogged(_ context: RequestContext) throws -> Response {
        let id = Delivery.ItemID(rawValue: String(context["id"].prefix(longestID)))
        try HealthSync(context.logbook).markInHealth(id)
        return .json(["id": id])
    }

    private static func takeHeartRates(_ context: RequestContext) throws -> Response {
        let rates = try heartRates(in: String(decoding: context.request.bytes, as: UTF8.self))
        let filled = try HealthSync(context.logbook).fillHeartRate(from: rates)
        return .json(["readings": rates.count, "filled": filled])
    }

    private static func json(of item: HealthSync.Item) -> JSON {
        let minutes = Double(item.seconds) / 60
        let kilometres = item.metres.map { $0 / 1000 }
        return [
            "id": item.id,
            "type": item.sport.rawValue,
            "start_time": LocalTime(unixTime: item.span.lowerBound, utcOffset: 0).iso,
            "end_time": LocalTime(unixTime: item.span.upperBound, utcOffset: 0).iso,
            "duration_min": minutes.rounded(places: 2),
            "energy_kcal": item.kilocalories?.rounded(),
            "distance_km": kilometres?.rounded(places: 3),
            "needs_heart_rate": !item.hasHeartRate,
        ]
    }

    /// Each line is a time, a comma and a rate, perhaps with a unit after it.
    private static func heartRates(in text: String) throws -> HeartRates {
        var rates = HeartRates()
        for (index, line) in text.split(whereSeparator: \.isNewline).enumerated() {
            // In some languages the rate has a decimal comma, so only the first one parts the two.
            let parts = line.split(separator: ",", maxSplits: 1)
            guard parts.count == 2,
                let time = LocalTime(written: parts[0]),
                let number = parts[1].split(whereSeparator: \.isWhitespace).first,
                let bpm = Double(typed: number)
            else {
                throw Problem(
                    "Line \(index + 1) is not a time and a heart rate, such as 2026-12-31T18:00:05+01:00,132."
                )
            }
            rates.add(time: time.unixTime, bpm: bpm)
        }
        rates.sort()
        return rates
    }
}
