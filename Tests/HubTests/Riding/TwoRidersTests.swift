import Activities
import LiveRide
@_spi(Storage) import Logbook
import Planning
import Quantities
import Riding
import Sensors
import Testing
import TrainingStore
import WebApp

@Suite struct TwoRidersTests {
    private let couple: Couple
    private var shed: Shed { couple.shed }
    private var first: Logbook { couple.first }
    private var second: Logbook { couple.second }

    init() throws {
        couple = try Couple()
        try shed.add(.trainer, "left", for: first)
        try shed.add(.trainer, "right", for: first)
        try shed.add(.strap, "strap 1", for: first)
        try shed.add(.strap, "strap 2", for: second)
        shed.set("strap 1", to: 150)
        shed.set("strap 2", to: 110)
    }

    /// The first is on "left" at 250 W, and the second on "right" at 90 W. Each is asked for 80% of their FTP.
    private func startBoth() throws {
        try couple.start("- 60m 80%", for: first)
        shed.set("left", to: 250)
        shed.pass(seconds: 5)
        try couple.start("- 60m 80%", for: second)
        shed.set("right", to: 90)
        shed.pass(seconds: 20)
    }

    private func expectNothingMixed() throws {
        // The second in which the first rider stops has half their watts.
        let watts = try [first, second].map { try couple.values(of: .power, $0).subtracting([0, 125]) }
        #expect(watts == [[250], [90]])
        #expect(try couple.values(of: .heartRate, first) == [150])
        #expect(try couple.values(of: .heartRate, second) == [110])
    }

    @Test func aSecondBikeNeitherFeedsARideNorFillsItsDropoutNorGetsItsTarget() throws {
        try couple.start("- 60m 80%", for: first)
        shed.set("left", to: 250)
        shed.pass(seconds: 10)
        shed.set("right", to: 90)
        shed.pass(seconds: 10)
        shed.switchOff("left")
        shed.pass(seconds: 20)
        #expect(couple.snapshot(of: first).ride.values[.power] == nil)
        #expect(couple.display(of: first).status == "Looking for left…")

        shed.switchOn("left")
        shed.pass(seconds: 20)
        #expect(couple.snapshot(of: first).ride.values[.power] == 250)
        #expect(try couple.values(of: .power, first) == [250])
        #expect(shed.targets(sentTo: "left").contains(200))
        #expect(shed.targets(sentTo: "right").isEmpty)
    }

    @Test func aBikeThatIsOffAndNotInUseIsNotLookedFor() throws {
        shed.switchOff("right")
        try couple.start("- 60m 80%", for: first)
        #expect(couple.display(of: first).status == "Start pedalling to begin.")
        shed.set("left", to: 250)
        shed.pass(seconds: 20)
        #expect(couple.display(of: first).status == "")
    }

    @Test func eachHasTheirOwnWattsHeartRateAndTarget() throws {
        try startBoth()
        shed.switchOff("right")
        shed.switchOff("strap 1")
        shed.pass(seconds: 15)
        shed.switchOn("right")
        shed.switchOn("strap 1")
        shed.set("left", to: 0)
        shed.pass(seconds: 15)
        shed.set("left", to: 250)
        shed.pass(seconds: 30)

        try expectNothingMixed()
        #expect(shed.targets(sentTo: "left").max() == 200)
        #expect(shed.targets(sentTo: "right").max() == 120)
        #expect(couple.hub.snapshots.map(\.ride.state) == [.riding, .riding])
    }

    @Test func bothComeBackFromACrashOnTheirOwnMachines() throws {
        try startBoth()
        let seconds = couple.hub.snapshots.map(\.ride.elapsedSeconds)
        try couple.crash()
        // The other's bike is back first, and is turning.
        shed.switchOff("left")
        shed.pass(seconds: 5)
        #expect(couple.hub.snapshots.map(\.ride.pauseReason) == [.interrupted, .interrupted])
        #expect(couple.hub.snapshots.map(\.ride.elapsedSeconds) == seconds)

        for rider in [first, second] {
            try couple.hub.send(.resume, to: .only(rider.person.id))
        }
        shed.pass(seconds: 10)
        shed.switchOn("left")
        shed.pass(seconds: 20)
        try expectNothingMixed()
        #expect(couple.hub.snapshots.map(\.ride.values[.power]) == [250, 90])
    }

    @Test func eachCaptureReplaysByItself() throws {
        try startBoth()
        shed.switchOff("right")
        shed.pass(seconds: 8)
        shed.switchOn("right")
        shed.set("left", to: 300)
        shed.pass(seconds: 20)

        for rider in [first, second] {
            let original = try couple.finish(rider)
            var command = StartRide()
            command.replay = try Capture(text: #require(try couple.home.household.journal().capture(original.id)))
            let elsewhere = try Home()
            let replayer = try elsewhere.hub()
            try replayer.start(command, for: elsewhere.logbook())
            replayer.pass(seconds: 200)
            replayer.waitUntilFiled()

            let history = try elsewhere.logbook().history
            let replayed = try history.activity(history.latestEntry().id)
            #expect(try replayed.recording == rider.history.activity(original.id).recording)
            #expect(replayed.recording.count > 40)
        }
    }

    @Test func twoWhoAreBothWaitingAreAskedWhichMachineIsTheirs() throws {
        try couple.start(for: first)
        try couple.start(for: second)
        shed.set("right", to: 90)
        shed.pass(seconds: 5)
        #expect(couple.hub.snapshots.map(\.ride.state) == [.ready, .ready])
        #expect(couple.display(of: second).status == "Which machine are you on?")

        try couple.hub.pick("right", for: .only(second.person.id))
        shed.set("left", to: 250)
        shed.pass(seconds: 10)
        try expectNothingMixed()
    }

    @Test func oneWhoHasWaitedLongIsStillNotTakenForTheOther() throws {
        try couple.start(for: first)
        shed.pass(seconds: 700)
        try couple.start(for: second)
        shed.set("left", to: 250)
        shed.pass(seconds: 5)
        #expect(couple.hub.snapshots.map(\.ride.state) == [.ready, .ready])
    }

    @Test func twoOnEachOthersMachinesChangeOver() throws {
        try startBoth()
        try couple.hub.pick("right", for: .only(first.person.id))
        shed.pass(seconds: 5)
        #expect(couple.hub.snapshots.map(\.ride.values[.power]) == [90, 250])
    }

    @Test func aMachineThatSomeoneIsRidingCannotBeTaken() throws {
        try couple.start(for: first)
        shed.set("left", to: 250)
        shed.pass(seconds: 5)
        try couple.start(for: second)
        #expect(throws: RideError.machineInUse(by: "Me")) { try couple.hub.pick("left", for: .only(second.person.id)) }
    }

    @Test func aStrapThatBothHaveChosenStaysWithWhoeverIsRidingWithIt() throws {
        try couple.hub.choose("strap 2", for: first)
        shed.switchOff("strap 1")
        try startBoth()
        #expect(couple.hub.snapshots.map(\.ride.values[.heartRate]) == [110, nil])
    }

    @Test func aStrapThatBothHaveChosenGoesToWhoeverRidesAndNotWhoeverWaits() throws {
        try couple.hub.choose("strap 1", for: second)
        shed.switchOff("strap 2")
        try couple.start(for: first)
        try couple.start(for: second)
        try couple.hub.pick("right", for: .only(second.person.id))
        shed.set("right", to: 90)
        shed.pass(seconds: 10)
        #expect(couple.hub.snapshots.map(\.ride.values[.heartRate]) == [nil, 150])
    }

    @Test func aWorkoutStartedTogetherBeginsWhenBothPedal() throws {
        var command = StartRide()
        command.workoutID = LibraryEntry.firstRideID
        try couple.hub.startTogether(command, for: first, with: [second])
        try couple.hub.pick("left", for: .only(first.person.id))
        shed.set("left", to: 250)
        shed.pass(seconds: 10)
        #expect(couple.display(of: first).status.hasSuffix("Waiting for Second."))

        shed.set("right", to: 90)
        shed.pass(seconds: 10)
        let rides = couple.hub.snapshots.map(\.ride)
        #expect(rides[0].elapsedSeconds > 5)
        #expect(rides[0].elapsedSeconds == rides[1].elapsedSeconds)
        let targets = try rides.map { try #require($0.target) }
        #expect(abs(targets[0] / targets[1] - 250.0 / 150) < 0.03)
    }

    @Test func aMeterGoesWithTheMachineThatItIsFittedTo() throws {
        try shed.add(.meter, "pedals", for: first)
        var setup = SetUpDevice("pedals")
        setup.fittedTo = .set("right")
        try couple.hub.setUp(setup, for: first)
        shed.set("pedals", to: 85)
        try startBoth()
        #expect(couple.hub.snapshots.map(\.ride.values[.power]) == [250, 85])
    }

    @Test func aMeterThatNobodyHasPlacedGoesWithTheMachineThatItStartedWith() throws {
        try shed.add(.meter, "pedals", for: first)
        try couple.start(for: first)
        shed.set("left", to: 250)
        shed.pass(seconds: 40)
        try couple.start(for: second)
        shed.set("right", to: 90)
        shed.set("pedals", to: 85)
        shed.pass(seconds: 30)
        #expect(couple.hub.snapshots.map(\.ride.values[.power]) == [250, 85])
        #expect(try couple.values(of: .power, first) == [250])
    }

    @Test func oneFinishesAndTheOtherGoesOn() throws {
        try startBoth()
        #expect(try couple.finish(first).summary.meanPower == 250)
        shed.pass(seconds: 10)
        #expect(throws: RideError.noRide) { try couple.hub.send(.finish, to: .only(first.person.id)) }
        #expect(try couple.finish(second).summary.meanPower == 90)
        #expect(try [first, second].map { try $0.history.activities().count } == [1, 1])
    }
}
