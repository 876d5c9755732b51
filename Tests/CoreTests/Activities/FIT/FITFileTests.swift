import FITCodec
import Quantities
import Testing

@Suite struct FITFileTests {
    /// Three records of 100, 101 and 102 W. The definition takes 12 bytes, and each record 7.
    private var threeRecords: RawFIT {
        var fit = RawFIT()
        fit.define(.record, [.at(0), .power(0)])
        for second in 0..<3 {
            fit.append(header: 0, [.at(second), .power(100 + second)])
        }
        return fit
    }

    @Test func checksumHasThePublishedCheckValue() {
        #expect(fitChecksum(Array("123456789".utf8)[...]) == 0xBB3D)
    }

    @Test(arguments: [0, 1, 15, 16, 17, 32, 1000])
    func fastChecksumEqualsThePlainOne(length: Int) {
        var random = SeededRandom(seed: 1)
        let bytes = (0...length).map { _ in UInt8.random(in: 0...255, using: &random) }.dropFirst()
        #expect(Int(fitChecksum(bytes)) == RawFIT.checksum(bytes))
    }

    @Test(arguments: ["", "short", "long enough, but no FIT file", "\u{0B}2345678.FIT"])
    func otherBytesAreNoFITFile(text: String) {
        #expect(FITFile(Array(text.utf8)) == nil)
    }

    @Test(
        arguments: [(4, .activity), (5, .workout), (6, .course), (9, .other), (0xFF, .activity)]
            as [(Int, FITFile.Kind)])
    func kindFollowsTheFileID(type: Int, kind: FITFile.Kind) {
        var fit = RawFIT()
        fit.add(.fileID, .enumeration(0, type))
        #expect(FITFile(fit.file)?.kind == kind)
    }

    @Test(arguments: [false, true])
    func numbersAreReadInEitherByteOrder(isBigEndian: Bool) throws {
        var fit = RawFIT(isBigEndian: isBigEndian)
        fit.add(.record, .at(5), .power(0x0123), .uint32(5, 0x0102_0304), .sint32(1, -123_456), .uint8(3, 150))
        let file = try #require(FITFile(fit.file))
        #expect(file.damage == nil)
        #expect(file.recordTimes == [RawFIT.unixStart + 5])
        #expect(file.recordColumn(.power) == [0x0123])
        #expect(file.recordColumn(.distance) == [0x0102_0304])
        #expect(file.recordColumn(.longitude) == [-123_456])
        #expect(file.recordColumn(.heartRate) == [150])
        #expect(file.recordColumn(.cadence) == nil)
    }

    @Test func eachDefinitionHasItsOwnByteOrder() {
        var fit = RawFIT()
        fit.add(.record, .power(300))
        fit.isBigEndian = true
        fit.add(.record, .at(1), .power(400))
        #expect(FITFile(fit.file)?.recordColumn(.power) == [300, 400])
    }

    private static let typedValues: [(type: UInt8, bytes: [UInt8], value: Int?)] = [
        (0x01, [0xFE], -2),
        (0x01, [0x7F], nil),
        (0x02, [0xFE], 254),
        (0x02, [0xFF], nil),
        (0x83, [0x00, 0x80], -32_768),
        (0x83, [0xFF, 0x7F], nil),
        (0x84, [0x00, 0x00], 0),
        (0x84, [0xFF, 0xFF], nil),
        (0x85, [0xFF, 0xFF, 0xFF, 0xFF], -1),
        (0x85, [0xFF, 0xFF, 0xFF, 0x7F], nil),
        (0x86, [0xFE, 0xFF, 0xFF, 0xFF], 4_294_967_294),
        (0x86, [0xFF, 0xFF, 0xFF, 0xFF], nil),
        (0x0A, [0xFF], 255),
        (0x8B, [0x00, 0x00], nil),
        // Too small for its type, empty, a float and a string.
        (0x86, [0x01], nil),
        (0x84, [], nil),
        (0x88, [0x00, 0x00, 0x80, 0x3F], nil),
        (0x07, [0x31], nil),
    ]

    @Test(arguments: typedValues)
    func fieldIsReadByItsBaseType(type: UInt8, bytes: [UInt8], value: Int?) throws {
        var fit = RawFIT()
        fit.add(.record, RawFIT.Field(number: 7, type: type, bytes: bytes), .uint8(4, 90))
        let file = try #require(FITFile(fit.file))
        let record = try #require(file.messages(FITRecord.self).first)
        #expect(record[.power] == value)
        #expect(record[.cadence] == 90)
    }

    @Test(arguments: [("Edge\0junk", "Edge"), ("unended", "unended"), ("\0", "")])
    func textEndsAtAZeroOrWithItsField(written: String, text: String) {
        var fit = RawFIT()
        fit.add(.fileID, .string(8, written), .enumeration(0, 4))
        #expect(FITFile(fit.file)?.messages(FITFileID.self).first?.text(.productName) == text)
    }

    @Test func compressedTimestampsRollOver() {
        var fit = RawFIT()
        fit.add(.event, .at(29))
        fit.define(.record, [.power(0)], local: 2)
        for lowBits: UInt8 in [30, 31, 0, 0, 20, 3] {
            fit.append(header: 0b1100_0000 | lowBits, [.power(200)])
        }
        let seconds = FITFile(fit.file)?.recordTimes.map { $0 - RawFIT.unixStart }
        #expect(seconds == [30, 31, 32, 32, 52, 67])
    }

    @Test func developerFieldsAreSkippedAndNotTakenForNativeOnes() throws {
        var fit = RawFIT()
        fit.define(.record, [.uint8(3, 0)], developerFields: [.power(0), .uint32(253, 0)])
        fit.append(header: 0, [.uint8(3, 140), .power(999), .at(1)])
        fit.append(header: 0, [.uint8(3, 141), .power(999), .at(2)])
        let file = try #require(FITFile(fit.file))
        #expect(file.damage == nil)
        #expect(file.recordColumn(.heartRate) == [140, 141])
        #expect(file.recordColumn(.power) == nil)
        #expect(file.recordTimes == [0, 0])
    }

    @Test func unknownMessagesAreSkipped() {
        var fit = RawFIT()
        fit.add(.manufacturersOwn, .power(999), .string(1, "whatever"))
        fit.add(.record, .power(200))
        #expect(FITFile(fit.file)?.recordColumn(.power) == [200])
    }

    @Test func chainedFilesAreReadAsOne() throws {
        let file = try #require(FITFile(threeRecords.file + threeRecords.file + Array("trailing junk".utf8)))
        #expect(file.damage == nil)
        #expect(file.recordColumn(.power) == [100, 101, 102, 100, 101, 102])
    }

    @Test(arguments: [(1, [100, 101, 102]), (3, [100, 101]), (9, [100, 101]), (10, [100])] as [(Int, [Int32])])
    func cutOffFileKeepsItsWholeRecords(bytesLost: Int, power: [Int32]) throws {
        let file = try #require(FITFile(threeRecords.file.dropLast(bytesLost)))
        #expect(file.damage == .cutOff)
        #expect(file.recordColumn(.power) == power)
    }

    @Test func fileThatWasNeverClosedIsReadToItsEnd() throws {
        var bytes: [UInt8] = threeRecords.file.dropLast(2)
        bytes.replaceSubrange(4..<8, with: [0, 0, 0, 0])
        let file = try #require(FITFile(bytes))
        #expect(file.damage == .cutOff)
        #expect(file.recordColumn(.power) == [100, 101, 102])
    }

    @Test func wrongChecksumIsReportedAndTheRecordsKept() throws {
        var bytes = threeRecords.file
        bytes[bytes.count - 1] ^= 1
        let file = try #require(FITFile(bytes))
        #expect(file.damage == .wrongChecksum)
        #expect(file.recordColumn(.power) == [100, 101, 102])
    }

    @Test func undefinedLocalTypeEndsTheReading() throws {
        var fit = threeRecords
        fit.append(header: 5, [.at(3), .power(103)])
        let file = try #require(FITFile(fit.file))
        #expect(file.damage == .malformed(offset: 45))
        #expect(file.recordColumn(.power) == [100, 101, 102])
    }
}
