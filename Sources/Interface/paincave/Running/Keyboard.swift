import Foundation

/// Single keys from the terminal, unechoed and without waiting for Return.
final class Keyboard {
    /// Nil where there is no terminal to read.
    private var originalMode: termios?

    init() {
        // A job in the background would be stopped for touching the terminal.
        let isInForeground = tcgetpgrp(STDIN_FILENO) == getpgrp()
        var mode = termios()
        guard Console.isTerminal, isInForeground, tcgetattr(STDIN_FILENO, &mode) == 0 else { return }
        originalMode = mode
        mode.c_lflag &= ~tcflag_t(ICANON | ECHO)
        tcsetattr(STDIN_FILENO, TCSANOW, &mode)
    }

    /// Gives the terminal back as it was.
    func close() {
        guard var mode = originalMode else { return }
        tcsetattr(STDIN_FILENO, TCSANOW, &mode)
    }

    /// Nil if none has been pressed.
    func nextKey() -> Character? {
        guard originalMode != nil else { return nil }
        var input = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
        var byte: UInt8 = 0
        guard poll(&input, 1, 0) > 0, read(STDIN_FILENO, &byte, 1) == 1 else { return nil }
        return Character(Unicode.Scalar(byte))
    }
}
