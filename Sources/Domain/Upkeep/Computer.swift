import Sensors

/// What a checkup asks of the system. An answer may take a few seconds.
public protocol Computer: Sendable {
    /// The program's version, the system and the processor, and nothing that tells whose they are.
    var summary: String { get }
    /// What stands before ".local", in lower case.
    var hostName: String { get }

    /// Whether the system is set to start a hub on that data folder.
    func startsAtBoot(onFolderAt path: String) -> Bool

    /// `.starting` if the radio gives no answer.
    func radioState() -> RadioState

    /// Whether a time server keeps the clock right. Nil if the system does not say.
    func isClockSynchronized() -> Bool?

    /// What mDNS answers to, before ".local" and in lower case. Nil if nothing answers for this computer.
    func announcedHostName() -> String?

    /// Of the disk that holds that path. Nil if it cannot be found out.
    func freeBytes(at path: String) -> Int?
}
