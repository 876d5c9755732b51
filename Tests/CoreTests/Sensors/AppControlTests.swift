import ByteCoding
import Quantities
import Sensors
import Testing

private let openings = [
    ["00", "110000f4012833"],  // MyWhoosh
    ["00", "07", "12e051", "0400", "00"],  // FulGaz
    ["00", "01", "00", "07"],  // RealVelo
]

private let wishes: [([String], TrainerLoad)] = [
    (["00"], .released),
    (["05c800"], .power(Watts(200))),
    (["05ff7f"], .power(Watts(2000))),
    (["05ffff"], .power(Watts(0))),
    (["110000d8002833"], .grade(percent: 2.16)),
    (["11000000802833"], .grade(percent: -25)),
    (["05c800", "0802"], .released),
    (["05c800", "0802", "07"], .power(Watts(200))),
    (["05c800", "01", "07"], .released),
    (["05c800", "05c8"], .power(Watts(200))),
]

@Suite struct AppControlTests {
    private func answer(to hex: String, from control: inout AppControl) throws -> String? {
        try control.take(#require([UInt8](hex: hex)), writtenTo: .fitnessMachineControlPoint).first?.bytes.hex
    }

    @Test(arguments: openings) func everyAppsOpeningSucceeds(commands: [String]) throws {
        var control = AppControl()
        for command in commands {
            #expect(try answer(to: command, from: &control) == "80\(command.prefix(2))01")
        }
        #expect(control.wantsToSteer)
    }

    @Test(arguments: wishes) func theWishIsTheLastTargetWithinRange(commands: [String], wish: TrainerLoad) throws {
        var control = AppControl()
        for command in commands {
            _ = try answer(to: command, from: &control)
        }
        #expect(control.wish == wish)
    }

    @Test(arguments: [("05c8", "800503"), ("1100", "801103"), ("1301", "801302"), ("7f", "807f02"), ("", nil)])
    func anUnsoundCommandIsRefusedAndAsksForNothing(command: String, refusal: String?) throws {
        var control = AppControl()
        #expect(try answer(to: command, from: &control) == refusal)
        #expect(!control.wantsToSteer)
    }
}
