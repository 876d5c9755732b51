import Quantities

/// How much one archive, with all the archives inside it, may unpack to. Real ones give at most 40 times their size.
final class UnpackBudget {
    private var bytesLeft: Int
    private var entriesLeft = 300_000

    init(forArchiveOfBytes size: Int) {
        bytesLeft = 100_000_000 + size * 200
    }

    var isSpent: Bool { bytesLeft < 0 || entriesLeft < 0 }

    func spend(bytes: Int = 0, entries: Int = 0) throws(Problem) {
        bytesLeft -= bytes
        entriesLeft -= entries
        if isSpent {
            throw Problem("It unpacks to over 200 times its size, or to over 300,000 files. No real archive does.")
        }
    }
}
