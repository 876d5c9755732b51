/// Builds and takes apart a FIT workout by the specification alone, with none of the code that is being tested.
enum PlainFITWorkout {
    /// Field numbers of the `workout_step` message.
    enum Field: UInt8, CaseIterable {
        case durationType = 1
        case durationValue = 2
        case targetType = 3
        case targetValue = 4
        case targetLow = 5
        case targetHigh = 6
        case intensity = 7

        var isEnum: Bool {
            [.durationType, .targetType, .intensity].contains(self)
        }
    }

    typealias StepFields = [Field: UInt32]

    /// Values of the profile's enums.
    enum Value {
        static let endsByTime: UInt32 = 0
        static let endsByDistance: UInt32 = 1
        static let endsOnButton: UInt32 = 5
        static let repeatsSteps: UInt32 = 6
        static let heartRateTarget: UInt32 = 1
        static let openTarget: UInt32 = 2
        static let cadenceTarget: UInt32 = 3
        static let powerTarget: UInt32 = 4
        static let active: UInt32 = 0
        static let warmUp: UInt32 = 2
        static let recovery: UInt32 = 4
        static let running: UInt8 = 1
        static let cycling: UInt8 = 2
        static let workoutFile: UInt8 = 5
    }

    private static let fileIDMessage: UInt8 = 0
    private static let workoutMessage: UInt8 = 26
    private static let stepMessage: UInt8 = 27
    private static let fileTypeField: UInt8 = 0
    private static let sportField: UInt8 = 4
    private static let definitionFlag: UInt8 = 0x40
    private static let enumType: UInt8 = 0x00
    private static let uint32Type: UInt8 = 0x86

    static func file(steps: [StepFields], sport: UInt8 = Value.cycling) -> [UInt8] {
        var records = message(fileIDMessage, fields: [fileTypeField: [Value.workoutFile]])
        records += message(workoutMessage, fields: [sportField: [sport]])
        for step in steps {
            var fields: [UInt8: [UInt8]] = [:]
            for (field, value) in step {
                fields[field.rawValue] = littleEndian(value, count: field.isEnum ? 1 : 4)
            }
            records += message(stepMessage, fields: fields)
        }
        let headerSize: UInt8 = 12
        let protocolAndProfileVersions: [UInt8] = [0x10, 100, 0]
        var file = [headerSize] + protocolAndProfileVersions
        file += littleEndian(UInt32(records.count), count: 4)
        file += ".FIT".utf8
        file += records
        return file + littleEndian(checksum(of: file), count: 2)
    }

    /// Of a little-endian file with no developer fields. A field that holds "no value" is left out.
    static func steps(in file: [UInt8]) -> [StepFields] {
        var rest = file.dropFirst(Int(file[0])).dropLast(2)
        func take(_ count: Int) -> [UInt8] {
            defer { rest = rest.dropFirst(count) }
            return Array(rest.prefix(count))
        }
        var definitions: [UInt8: (message: UInt8, fields: [[UInt8]])] = [:]
        var steps: [StepFields] = []
        while let header = rest.popFirst() {
            let localNumber = header & 0x0F
            if header & definitionFlag != 0 {
                let head = take(5)
                definitions[localNumber] = (message: head[2], fields: (0..<head[4]).map { _ in take(3) })
            } else if let definition = definitions[localNumber] {
                let values = definition.fields.map { (number: $0[0], bytes: take(Int($0[1]))) }
                if definition.message == stepMessage {
                    steps.append(stepFields(values))
                }
            }
        }
        return steps
    }

    /// CRC-16/ARC. Over a whole file, with the checksum at its end, it is zero.
    static func checksum(of bytes: [UInt8]) -> UInt32 {
        let polynomial: UInt32 = 0xA001
        var crc: UInt32 = 0
        for byte in bytes {
            crc ^= UInt32(byte)
            for _ in 0..<8 {
                let carries = !crc.isMultiple(of: 2)
                crc >>= 1
                if carries {
                    crc ^= polynomial
                }
            }
        }
        return crc
    }

    private static func stepFields(_ values: [(number: UInt8, bytes: [UInt8])]) -> StepFields {
        var step: StepFields = [:]
        for (number, bytes) in values {
            guard let field = Field(rawValue: number), bytes.contains(where: { $0 != .max }) else { continue }
            step[field] = bytes.reversed().reduce(0) { value, byte in value << 8 | UInt32(byte) }
        }
        return step
    }

    /// A definition, and then the data.
    private static func message(_ number: UInt8, fields: [UInt8: [UInt8]]) -> [UInt8] {
        var definition: [UInt8] = [definitionFlag, 0, 0, number, 0, UInt8(fields.count)]
        var data: [UInt8] = [0]
        for (field, bytes) in fields.sorted(by: { $0.key < $1.key }) {
            let type = bytes.count == 1 ? enumType : uint32Type
            definition += [field, UInt8(bytes.count), type]
            data += bytes
        }
        return definition + data
    }

    private static func littleEndian(_ value: UInt32, count: Int) -> [UInt8] {
        (0..<count).map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
    }
}
