import Activities
import Planning
import Quantities
import TextFormats

/// Metres and bests on a Concept2 machine. Someone who has none has no card.
struct ErgBestsCard: View {
    let records: ErgRecords
    let today: Day

    var body: Markup {
        if !records.isEmpty {
            Card(title: "Metres and bests") {
                Stats {
                    Stat(
                        "Since \(seasonStart.shortText)", Figure.grouped(records.metres(since: seasonStart)), unit: "m")
                    Stat("Lifetime", Figure.grouped(records.metres(since: nil)), unit: "m")
                }
                table
            }
        }
    }

    private var seasonStart: Day { ErgRecords.startOfSeason(around: today) }

    @ViewBuilder private var table: Markup {
        let ever = records.bests()
        let thisSeason = records.bests(since: seasonStart)
        let pieces = ErgPiece.standard(in: records.sport).filter { ever[$0] != nil }
        if !pieces.isEmpty {
            DataTable(label: "Bests", headings: ["Piece", "Best", records.sport.paceUnit, "This season"]) {
                pieces.map { row(for: $0, best: ever[$0], ofSeason: thisSeason[$0]) }
            }
        }
    }

    private func row(for piece: ErgPiece, best: ErgRecords.Best?, ofSeason: ErgRecords.Best?) -> TR {
        TR {
            TD { piece.name }
            TD {
                B { link(to: best, in: piece) }
            }
            TD { Figure.clockToTenths(best.flatMap { piece.pace(for: $0.result, in: records.sport) }?.seconds) }
            TD { link(to: ofSeason, in: piece) }
        }
    }

    @ViewBuilder private func link(to best: ErgRecords.Best?, in piece: ErgPiece) -> Markup {
        if let best {
            A(.href(Paths.activity(best.entry.id)), .title(best.entry.start.day.text)) { piece.text(of: best.result) }
        } else {
            Figure.dash
        }
    }
}

extension ErgPiece {
    /// "2,000 m", or "30 min".
    var name: String {
        switch self {
        case .metres(let metres): "\(Figure.grouped(Double(metres))) m"
        case .seconds(let seconds): "\(seconds / 60) min"
        }
    }

    func text(of result: Double) -> String {
        switch self {
        case .metres: Figure.clockToTenths(result)
        case .seconds: "\(Figure.grouped(result.rounded(.down))) m"
        }
    }
}
