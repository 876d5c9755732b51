import ByteCoding
import Testing

@Suite struct ByteCodingTests {
    @Test func fieldsAreLittleEndianAndFollowOneAnother() throws {
        var cursor = ByteCursor(Packet.bytes("81 0281 030281 04030281 FEFF"))
        #expect(try cursor.uint8() == 0x81)
        #expect(try cursor.uint16() == 0x8102)
        #expect(try cursor.uint24() == 0x81_0203)
        #expect(try cursor.uint32() == 0x8102_0304)
        #expect(try cursor.int16() == -2)
        #expect(cursor.remaining == 0)
    }

    @Test func aFieldThatDoesNotFitIsRefusedAndMovesNothing() {
        var cursor = ByteCursor([1, 2, 3])
        #expect(throws: Truncated.self) { try cursor.uint32() }
        #expect(throws: Truncated.self) { try cursor.skip(-1) }
        #expect(throws: Truncated.self) { try cursor.skip(Int.max) }
        #expect(cursor.remaining == 3)
    }

    @Test func aSliceIsReadFromItsOwnStartToItsOwnEnd() throws {
        let bytes: [UInt8] = [1, 2, 3, 4]
        var cursor = ByteCursor(bytes[2..<3])
        #expect(try cursor.uint8() == 3)
        #expect(throws: Truncated.self) { try cursor.uint8() }
    }

    @Test(
        arguments: [
            (0, "00"),
            (127, "7F"),
            (128, "80 01"),
            (300, "AC 02"),
            (UInt64.max, "FF FF FF FF FF FF FF FF FF 01"),
        ] as [(UInt64, String)]
    )
    func aVarintTakesSevenBitsAByte(value: UInt64, hex: String) throws {
        var written: [UInt8] = []
        written.append(varint: value)
        #expect(written == Packet.bytes(hex))

        var cursor = ByteCursor(Packet.bytes(hex))
        #expect(try cursor.varint() == value)
    }

    @Test(arguments: ["", "80", "FF FF FF FF FF FF FF FF FF FF 01"])
    func aVarintThatDoesNotEndIsRefused(hex: String) {
        var cursor = ByteCursor(Packet.bytes(hex))
        #expect(throws: Truncated.self) { try cursor.varint() }
    }

    @Test func hexIsReadInEitherCaseAndWrittenInLowerCase() {
        let bytes: [UInt8] = [0x00, 0x0A, 0x10, 0xFF]
        #expect([UInt8](hex: "00 0a\n10Ff") == bytes)
        #expect(bytes.hex == "000a10ff")
    }

    @Test(arguments: ["0", "0g", "0x10", "１２"])
    func whatIsNotHexIsRefused(text: String) {
        #expect([UInt8](hex: text) == nil)
    }
}
