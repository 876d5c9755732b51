import LiveRide
import People
import Quantities
import Riding
import TextFormats
import WebApp

/// The ride in a terminal, with keys. Into a pipe or a log it writes a line only when something changes.
final class TerminalView {
    private static let keyHelp = "Space pause · n next · b back · l lap · u undo · m +1 min · +/- scale · Ctrl-C finish"
    private static let clearToEndOfScreen = "\u{1B}[J"
    private static let leastColumns = 20

    private let hub: Hub
    private let ride: RideSelector
    private let keyboard = Keyboard()
    private var shown: [String] = []

    init(hub: Hub, ride: RideSelector) {
        self.hub = hub
        self.ride = ride
    }

    func close() {
        keyboard.close()
    }

    func update() {
        obeyKeys()
        let snapshot = hub.snapshot(of: ride)
        guard snapshot.ticket != nil else { return }
        if Console.isTerminal {
            redraw(lines(for: snapshot).flatMap(wrapped))
        } else {
            noteNews(in: RideDisplay(snapshot))
        }
    }

    private func obeyKeys() {
        while let key = keyboard.nextKey() {
            guard let command = command(for: key) else { continue }
            // It fails only if the ride has just ended, and then the key has nothing left to do.
            try? hub.send(command, to: ride)
        }
    }

    private func command(for key: Character) -> RideCommand? {
        switch key {
        case " ": hub.snapshot(of: ride).ride.state == .riding ? .pause : .resume
        case "n": .skip
        case "b": .back
        case "l": .lap
        case "u": .undo
        case "m": .extend(step: nil)
        case "+": .scale(byPercent: 1)
        case "-": .scale(byPercent: -1)
        default: nil
        }
    }

    private func noteNews(in display: RideDisplay) {
        let news = [display.step, display.status, display.cue].map(\.singleLine)
        for line in news where !line.isEmpty && !shown.contains(line) {
            Console.note("\(display.elapsed)  \(line)")
        }
        shown = news
    }

    private func lines(for snapshot: HubSnapshot) -> [String] {
        let display = RideDisplay(snapshot)
        let road = display.road.map { [$0.grade, $0.place, $0.progress, $0.contest, $0.company] } ?? []
        let messages = [display.status, display.cue].filter { !$0.isEmpty }
        let sport = snapshot.ride.sport
        let effort =
            sport.isStroked
            ? ["\(display.pace) \(sport.paceUnit)", "target \(display.targetPace)"]
            : ["\(display.power) W", "target \(display.target) W"]
        let figures = [
            "\(display.cadence) \(display.cadenceUnit)",
            "\(display.heartRate) bpm",
            "\(display.distance) \(display.distanceUnit)",
            "\(display.elapsed) \(sport.words.done.lowercased())",
            "\(display.timeLeft) left",
            display.scale,
        ]
        return [
            "",
            row([snapshot.ride.title ?? "", display.trainer]),
            "",
            row(effort + [display.advice, display.aside]),
            row([display.countdown, display.step, display.next]),
            row(road),
            row(figures),
            "",
            row(messages.map(\.singleLine)),
            row([Self.keyHelp]),
        ]
    }

    private func row(_ cells: [String]) -> String {
        "  " + cells.joined(separator: "   ")
    }

    /// Over what was drawn last.
    private func redraw(_ lines: [String]) {
        guard lines != shown else { return }
        let backToTop = shown.isEmpty ? "" : "\u{1B}[\(shown.count)F"
        let text = lines.map { $0 + Console.clearToEndOfLine + "\n" }.joined()
        Console.note(backToTop + text + Self.clearToEndOfScreen, terminator: "")
        shown = lines
    }

    /// Wrapped here, so that the number of lines to go back over is known. No name can steer the terminal.
    private func wrapped(_ line: String) -> [String] {
        let printable = Array(line.filter { !$0.isControl })
        let width = max(Self.leastColumns, Console.columns - 1)
        let starts = stride(from: 0, to: max(1, printable.count), by: width)
        return starts.map { String(printable.dropFirst($0).prefix(width)) }
    }
}

extension Character {
    fileprivate var isControl: Bool {
        unicodeScalars.contains { $0.properties.generalCategory == .control }
    }
}
