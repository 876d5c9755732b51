extension FITFile {
    /// How to read one whole-number field of one definition.
    fileprivate struct Slot {
        var offset = 0, width = 0, count = 0
        var isBigEndian = false, isSigned = false
        var invalid: UInt32 = 0

        /// A width of zero stands for a field that is absent, not a whole number, or too small for its type.
        init(_ number: UInt8, in definition: Definition) {
            guard let field = definition.fields.first(where: { $0.number == number }) else { return }
            let size = [1, 1, 1, 2, 2, 4, 4, 0, 0, 0, 1, 2, 4, 1][min(Int(field.type), 13)]
            guard field.type <= 13, size > 0, Int(field.size) >= size else { return }
            (offset, width, count) = (Int(field.offset), size, Int(field.size) / size)
            (isBigEndian, isSigned) = (definition.isBigEndian, [1, 3, 5].contains(field.type))
            invalid = 10...12 ~= field.type ? 0 : .max >> (32 - 8 * size + (isSigned ? 1 : 0))
        }

        @inline(__always) func value(in bytes: [UInt8], at start: Int) -> Int? {
            let at = start &+ offset
            let raw: UInt32
            switch width {
            case 1: raw = UInt32(bytes[at])
            case 2:
                raw =
                    isBigEndian
                    ? UInt32(bytes[at]) << 8 | UInt32(bytes[at &+ 1]) : UInt32(bytes[at]) | UInt32(bytes[at &+ 1]) << 8
            case 4: raw = FITFile.word(bytes, at: at, isBigEndian: isBigEndian)
            default: return nil
            }
            guard raw != invalid else { return nil }
            return isSigned && raw > invalid ? Int(raw) &- (Int(invalid) &+ 1) &* 2 : Int(raw)
        }
    }

    public struct Message {
        fileprivate let bytes: [UInt8]
        fileprivate let definition: Definition
        /// Where it lies in the file.
        public let offset: Int
        public let time: Int?

        public subscript(field: UInt8) -> Int? { Slot(field, in: definition).value(in: bytes, at: offset) }

        public func values(_ field: UInt8) -> [Int] {
            let slot = Slot(field, in: definition)
            return (0..<slot.count).compactMap { slot.value(in: bytes, at: offset + $0 * slot.width) }
        }

        public func raw(_ number: UInt8) -> ArraySlice<UInt8> {
            definition.fields.first { $0.number == number }.map {
                bytes[(offset + Int($0.offset))...].prefix(Int($0.size))
            } ?? []
        }

        public func text(_ field: UInt8) -> String { String(decoding: raw(field).prefix { $0 != 0 }, as: UTF8.self) }
    }

    public func messages(_ number: Int) -> [Message] {
        (number == 20 ? records : others).compactMap { entry in
            let definition = definitions[Int(entry.definition)]
            guard definition.message == number else { return nil }
            return Message(
                bytes: bytes, definition: definition, offset: Int(entry.offset),
                time: entry.time == 0 ? nil : Int(entry.time))
        }
    }

    /// FIT time for each record; zero where it has none.
    public var recordTimes: [Int] { records.map { Int($0.time) } }

    public var recordOffsets: [Int] { records.map { Int($0.offset) } }

    public func recordsHave(_ field: UInt8) -> Bool {
        definitions.contains { $0.message == 20 && $0.fields.contains { $0.number == field } }
    }

    /// One field of every record, with `Int32.min` for "absent". Nil if no record has it.
    public func recordColumn(_ field: UInt8) -> [Int32]? {
        guard recordsHave(field) else { return nil }
        let (bytes, records, slots) = (bytes, records, definitions.map { Slot(field, in: $0) })
        var (current, slot) = (Int32(0), slots[0])
        return records.map { entry in
            if entry.definition != current { (current, slot) = (entry.definition, slots[Int(entry.definition)]) }
            return slot.value(in: bytes, at: Int(entry.offset)).map { Int32(clamping: $0) } ?? .min
        }
    }
}
