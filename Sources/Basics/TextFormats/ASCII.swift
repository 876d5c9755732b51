/// The bytes that text formats give a meaning to. They are computed, so that a loop never waits on a lazy global.
enum ASCII {
    static var tab: UInt8 { UInt8(ascii: "\t") }
    static var lineFeed: UInt8 { UInt8(ascii: "\n") }
    static var carriageReturn: UInt8 { UInt8(ascii: "\r") }
    /// Every byte below it is a control character.
    static var space: UInt8 { UInt8(ascii: " ") }
    static var quote: UInt8 { UInt8(ascii: "\"") }
    static var ampersand: UInt8 { UInt8(ascii: "&") }
    static var apostrophe: UInt8 { UInt8(ascii: "'") }
    static var comma: UInt8 { UInt8(ascii: ",") }
    static var semicolon: UInt8 { UInt8(ascii: ";") }
    static var lessThan: UInt8 { UInt8(ascii: "<") }
    static var verticalBar: UInt8 { UInt8(ascii: "|") }
    /// As UTF-8 has it.
    static var byteOrderMark: [UInt8] { [0xEF, 0xBB, 0xBF] }
}
