/// Where the messages that paincave reads lie in a file, and how each is laid out.
struct MessageIndex: Sendable {
    /// Small, because a file may have millions.
    struct Entry: Sendable {
        /// Of its first field, from the start of the file.
        let offset: Int32
        /// An index into `definitions`.
        let definition: Int32
        /// FIT seconds, or zero where the message has none.
        let time: UInt32

        var unixTime: Int? { time == 0 ? nil : Int(time) + FITTime.epoch }
    }

    /// All other messages are skipped.
    static let indexedMessages: Set<UInt16> = [
        FITActivity.messageNumber,
        FITCourse.messageNumber,
        FITEvent.messageNumber,
        FITFileID.messageNumber,
        FITHeartRateVariability.messageNumber,
        FITLap.messageNumber,
        FITRecord.messageNumber,
        FITSession.messageNumber,
        FITSportSettings.messageNumber,
        FITWorkout.messageNumber,
        FITWorkoutStep.messageNumber,
    ]

    var definitions: [MessageDefinition] = []
    var records: [Entry] = []
    var others: [Entry] = []

    var messageCount: Int { records.count + others.count }

    func entries(ofMessage number: UInt16) -> [Entry] {
        if number == FITRecord.messageNumber { return records }
        return others.filter { definition(of: $0).messageNumber == number }
    }

    func definition(of entry: Entry) -> MessageDefinition {
        definitions[Int(entry.definition)]
    }
}

/// The layout of the messages that follow it in a file.
struct MessageDefinition: Sendable {
    struct Field: Sendable {
        let number: UInt8
        let size: UInt8
        /// Nil for a type that paincave does not read.
        let type: BaseType?
        /// From the start of its message.
        let offset: Int32
    }

    let messageNumber: UInt16
    let byteOrder: ByteOrder
    /// Without developer fields, which have numbers of their own. Empty for a message that is skipped.
    let fields: [Field]

    func field(_ number: UInt8) -> Field? {
        fields.first { $0.number == number }
    }
}
