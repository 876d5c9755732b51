import Foundation
import LiveRide
import Quantities
import Riding
import TextFormats
import WebApp

/// The ride in a terminal, with keys. Into a pipe or a log it writes a line only when something changes.
final class TerminalView {
    private static let keys: [Character: RideCommand] = [
        "n": .skip, "b": .back, "u": .undo, "m": .extend(step: nil), "+": .scale(byPercent: 1),
        "-": .scale(byPercent: -1),
    ]

    private let hub: Hub
    private var shown: [String] = []
    private var originalMode: termios?

    init(hub: Hub) {
        self.hub = hub
        var mode = termios()
        // A job in the background would be stopped for touching the terminal.
        guard Console.isTerminal, tcgetpgrp(STDIN_FILENO) == getpgrp(), tcgetattr(STDIN_FILENO, &mode) == 0 else {
            return
        }
        originalMode = mode
        mode.c_lflag &= ~tcflag_t(ICANON | ECHO)
        tcsetattr(STDIN_FILENO, TCSANOW, &mode)
    }

    func close() {
        if var mode = originalMode { tcsetattr(STDIN_FILENO, TCSANOW, &mode) }
    }

    func update() {
        readKeys()
        let snapshot = hub.snapshot
        guard snapshot.ticket != nil else { return }
        let display = RideDisplay(snapshot)
        guard Console.isTerminal else {
            let news = [display.step, display.status, display.cue].map(\.singleLine)
            for line in news where !line.isEmpty && !shown.contains(line) {
                Console.note("\(display.elapsed)  \(line)")
            }
            return shown = news
        }
        let lines = [
            "", "  \(snapshot.ride.title ?? "")   \(display.trainer)", "",
            "  \(display.power) W   target \(display.target) W   \(display.advice)",
            "  \(display.countdown)   \(display.step)   \(display.next)",
            "  " + (display.road.map { [$0.place, $0.progress, $0.contest] } ?? []).joined(separator: "   "),
            "  \(display.cadence) rpm   \(display.heartRate) bpm   \(display.distance) \(snapshot.units.distanceUnit)   "
                + "\(display.elapsed) ridden   \(display.timeLeft) left   \(snapshot.ride.scalePercent)%",
            "", "  " + (display.status.isEmpty ? display.cue : display.status).singleLine,
            "  Space pause · n next · b back · u undo · m +1 min · +/- scale · Ctrl-C finish",
        ].flatMap(wrapped)
        guard lines != shown else { return }
        let back = shown.isEmpty ? "" : "\u{1B}[\(shown.count)F"
        Console.note(back + lines.map { $0 + "\u{1B}[K\n" }.joined() + "\u{1B}[J", terminator: "")
        shown = lines
    }

    private func wrapped(_ line: String) -> [String] {
        let characters = Array(
            line.filter { $0.unicodeScalars.allSatisfy { $0.properties.generalCategory != .control } })
        let width = max(20, Console.columns - 1)
        return stride(from: 0, to: max(1, characters.count), by: width).map {
            String(characters.dropFirst($0).prefix(width))
        }
    }

    private func readKeys() {
        var (waiting, byte) = (pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0), UInt8(0))
        while originalMode != nil, poll(&waiting, 1, 0) > 0, read(STDIN_FILENO, &byte, 1) == 1 {
            let key = Character(Unicode.Scalar(byte))
            let toggle: RideCommand = hub.snapshot.ride.state == .riding ? .pause : .resume
            if let command = key == " " ? toggle : Self.keys[key] { try? hub.send(command) }
        }
    }
}
