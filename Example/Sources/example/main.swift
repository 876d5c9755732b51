// Parses a workout and decodes a Bluetooth packet with paincave's libraries, which need neither SQLite nor BlueZ.
import Quantities
import Sensors
import Workouts

let zwo = """
    <workout_file><name>Openers</name><workout>
    <IntervalsT Repeat="3" OnDuration="60" OnPower="1.2" OffDuration="120" OffPower="0.5"/>
    </workout></workout_file>
    """
let workout = try WorkoutFile.read(Array(zwo.utf8), fileName: "openers.zwo").workout
let timeline = Timeline(workout)
print("\(workout.name): \(timeline.entries.count) steps, \(Figure.clock(timeline.seconds))")

// FTMS Indoor Bike Data, with speed, cadence and power.
var bike = DeviceLink(characteristics: ["2AD2"])
let packet: [UInt8] = [0x44, 0x00, 0xB8, 0x0B, 0xB4, 0x00, 0xD2, 0x00]
let reading = bike.receive(packet, from: "2AD2", for: Equipment(), at: .zero)?.reading
print("\(Figure.whole(reading?[.power])) W at \(Figure.whole(reading?[.cadence])) rpm")
