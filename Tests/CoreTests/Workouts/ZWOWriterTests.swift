import Foundation
import Testing
import Workouts

struct ZWOWriterTests {
    @Test func eachBlockIsWrittenAsZwiftNamesIt() throws {
        let text = """
            Name: Up & down
            Tag: hard
            - Go 5m ramp 40-70% warmup

            3x
            - 30s 120% 95-105rpm
            - 15s 50% 80rpm

            - 10s max
            - 2m ramp 60-40% cooldown
            """
        let wanted = """
            <workout_file>
              <author></author>
              <name>Up &#38; down</name>
              <description></description>
              <sportType>bike</sportType>
              <tags><tag name="hard"/></tags>
              <workout>
                <Warmup Duration="300" PowerLow="0.4" PowerHigh="0.7">
                  <textevent timeoffset="0" duration="10" message="Go"/>
                </Warmup>
                <IntervalsT Repeat="3" OnDuration="30" OnPower="1.2" OffDuration="15" OffPower="0.5" \
            CadenceLow="95" CadenceHigh="105" CadenceResting="80"/>
                <MaxEffort Duration="10"/>
                <Cooldown Duration="120" PowerLow="0.6" PowerHigh="0.4"/>
              </workout>
            </workout_file>

            """
        let file = try Workout(typed: text).written(as: "zwo")
        #expect(file.text == wanted)
        #expect(file.losses == [])
    }

    @Test func wattsAloneAreKeptByAnOverride() throws {
        let file = try Workout(typed: "- 1m 200w").written(as: "zwo")
        #expect(file.text.contains("<ftpOverride>250</ftpOverride>"))
        #expect(file.text.contains("Power=\"0.8\""))
        #expect(file.losses == [])
    }

    @Test func aTestIsMarkedOnItsEffort() throws {
        let file = try Workout(typed: "Test: 20min\n- 20m max").written(as: "zwo")
        #expect(file.text.contains("<FreeRide Duration=\"1200\" ftptest=\"1\"/>"))
    }

    @Test(arguments: [
        ("- lap 50%", "Steps that end on a button last 5 minutes."),
        ("- 1m 50%\n- 1m 200w", "Targets in watts became % of an FTP of 250 W."),
        ("2x\n- 1m 50%", "Repeats of anything but two steady steps are written out in full."),
        ("- 1m slope 3%", "Slopes are written as the Auuki app reads them. Zwift does not."),
    ])
    func whatZwiftCannotHoldIsNoted(text: String, loss: String) throws {
        #expect(try Workout(typed: text).written(as: "zwo").losses == [loss])
    }
}
