import TestSupport
import Testing

@testable import Exchange

@Suite struct DamagedHealthExportTests {
    private static let beat = """
        <Record type="HKQuantityTypeIdentifierHeartRate" startDate="2026-02-01 09:01:00 +0100" value="120"/>
        """
    private static let ride = """
        <Workout workoutActivityType="HKWorkoutActivityTypeCycling" duration="30" durationUnit="min" \
        startDate="2026-02-01 09:00:00 +0100" endDate="2026-02-01 09:30:00 +0100">
        <WorkoutStatistics type="HKQuantityTypeIdentifierDistanceCycling" sum="15" unit="km"/>
        </Workout>
        """
    private static let damagedRecords = [
        #"<Record type="Steps" Pedometer App Build="7" value="1"/>"#,
        #"<Record type="Steps" Bad Name="7"><MetadataEntry key="a" value="b"/></Record>"#,
        #"<Record type="Steps"><MetadataEntry Bad Name="7"/></Record>"#,
        #"<Record type="Steps" device="<<HKDevice: 0x28>, name:Watch>"/>"#,
        #"<Record type="Steps" sourceName="Tom & Jo"/>"#,
        #"<Record type="Steps" sourceName="The 12" scale"/>"#,
        #"<Record type="Steps" val"#,
        #"<Record type="Steps">"#,
        #"<Record type="Steps"></Recor>"#,
    ]

    private func read(_ bytes: [UInt8]) throws -> HealthFile {
        try HealthFile(Chunks(bytes: bytes))
    }

    private func read(_ records: [String], end: String = "</HealthData>\n") throws -> HealthFile {
        let lines = ["<HealthData>"] + records + [end]
        return try read(Array(lines.joined(separator: "\n").utf8))
    }

    @Test(arguments: damagedRecords, [1, 5000])
    func aDamagedRecordCostsNoOther(damaged: String, laterBeats: Int) throws {
        let later = Array(repeating: Self.beat, count: laterBeats)
        let file = try read([Self.beat, damaged] + later + [damaged, Self.ride, damaged])
        #expect(file.heartRateRecordCount == 1 + laterBeats)
        #expect(file.workouts.map(\.stated.metres) == [15_000])
        #expect(file.warnings.count == 1)
        #expect(file.warnings.first?.hasPrefix("It is damaged, first at line") == true)
    }

    @Test func theWarningNamesTheLine() throws {
        let file = try read([Self.beat, Self.damagedRecords[0], Self.ride])
        #expect(file.warnings == ["It is damaged, first at line 3. Every record that is sound was read."])
    }

    @Test func aRecordInsideAWorkoutIsNoDamage() throws {
        let ride = Self.ride.replacing("</Workout>", with: "<Record type=\"Effort\"/></Workout>")
        #expect(try read([ride]).warnings == [])
    }

    @Test(arguments: ["", "<Record type=\"Ste"])
    func anExportThatIsCutOffIsNotCalledDamaged(end: String) throws {
        let file = try read([Self.beat, Self.ride], end: end)
        #expect(file.workouts.count == 1)
        #expect(file.warnings == ["It is cut off. What it holds up to there was read."])
    }

    @Test(.enabled(if: Shared.isPresent)) func theSampleKeepsWhatFollowsItsBadRecord() throws {
        let name = "health-one-bad-record.xml"
        let file = try read(Misread.bytes(name))
        let values = ["workouts": file.workouts.count, "heart_rate_records": file.heartRateRecordCount]
        #expect(Misread.differences(in: name, from: values) == [])
        #expect(file.warnings == ["It is damaged, first at line 4. Every record that is sound was read."])
    }
}
