/// Appends a value's text to one growing string.
struct JSONWriter {
    private(set) var text = ""

    mutating func write(_ value: JSON) {
        switch value {
        case .null: text += "null"
        case .bool(let flag): text += String(flag)
        case .integer(let integer): text += String(integer)
        case .number(let number): write(number: number)
        case .string(let string): write(string: string)
        case .array(let items): write(items: items)
        case .object(let members): write(members: members)
        }
    }

    private mutating func write(number: Double) {
        if let whole = Int(exactly: number) {
            text += String(whole)
        } else if number.isFinite {
            text += number.description
        } else {
            text += "null"
        }
    }

    private mutating func write(items: [JSON]) {
        text += "["
        for (index, item) in items.enumerated() {
            if index > 0 {
                text += ","
            }
            write(item)
        }
        text += "]"
    }

    private mutating func write(members: [(key: String, value: JSON)]) {
        text += "{"
        for (index, member) in members.enumerated() {
            if index > 0 {
                text += ","
            }
            write(string: member.key)
            text += ":"
            write(member.value)
        }
        text += "}"
    }

    private mutating func write(string: String) {
        text += "\""
        // Most strings need no escape, and are copied whole.
        if string.unicodeScalars.allSatisfy(Self.isPlain) {
            text += string
        } else {
            for scalar in string.unicodeScalars {
                write(escaping: scalar)
            }
        }
        text += "\""
    }

    private mutating func write(escaping scalar: Unicode.Scalar) {
        if Self.isPlain(scalar) {
            text.unicodeScalars.append(scalar)
        } else if scalar == "\"" || scalar == "\\" {
            text += "\\\(scalar)"
        } else {
            let digits = String(scalar.value, radix: 16)
            text += digits.count == 1 ? #"\u000"# : #"\u00"#
            text += digits
        }
    }

    private static func isPlain(_ scalar: Unicode.Scalar) -> Bool {
        switch scalar {
        // JSON allows the second range of control characters, but a terminal would obey them.
        case "\"", "\\", "\u{00}"..."\u{1F}", "\u{7F}"..."\u{9F}": false
        default: true
        }
    }
}
