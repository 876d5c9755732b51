import Meshes

enum Dips {
    static let steps: [Movement] = [
        bentKneeBench,
        bench,
        supportHold,
        footAssisted,
        half,
        full,
    ]

    // MARK: Steps

    private static var bentKneeBench: Movement {
        let top: KeyPose = offBench.resting(.sole, x: 0.72, z: 0.1)
            .bent([.pitch: -8, .hip: 84, .knee: 76, .ankle: -10])
            .placing(.pelvis, x: 0.12)
        let bottom: KeyPose = loweredOffBench(top).bent([.hip: 126, .knee: 100])
        return Movement(keys: [top, bottom], props: seat)
    }

    private static var bench: Movement {
        let top: KeyPose = offBench.resting(.heel, x: 0.92, z: 0.07)
            .bracing([.ankle])
            .bent([.pitch: -12, .hip: 46, .ankle: -15])
        let bottom: KeyPose = loweredOffBench(top).bent([.hip: 84])
        return Movement(keys: [top, bottom], props: seat)
    }

    private static var supportHold: Movement {
        let height: Double = 0.82
        let standing: KeyPose = onBars(height: height)
            .bent([.pitch: 12, .shoulder: -18, .elbow: 50, .hip: 18, .knee: 8])
            .resting(.sole, x: 0.1, z: 0.08)
            .balanced(x: 0)
        let lifted: KeyPose = onBars(height: height).bent([.pitch: 4, .hip: 14, .knee: 55, .ankle: -15])
            .balanced(x: 0)
        return Movement(keys: [standing, lifted], props: bars(height: height), playback: hold, camera: 40)
    }

    private static var footAssisted: Movement {
        let top: KeyPose = onBars(height: highRails)
            .bent([.pitch: 12, .hip: 10, .knee: 45, .ankle: -10, .toes: 55])
            .resting(.toes, x: -0.4, y: Prop.seatHeight, z: 0.08)
            .placing(.shoulders, x: 0.03)
        let bottom: KeyPose = lowered(top).bent([.pitch: 30, .hip: 38, .knee: 100, .toes: 70])
        let box: Prop = .block(x: (-0.65)...(-0.3), height: Prop.seatHeight)
        return Movement(keys: [top, bottom], props: bars(height: highRails) + [box])
    }

    private static var half: Movement {
        Movement(keys: [support, halfway], props: bars(height: highRails), camera: 40)
    }

    private static var full: Movement {
        Movement(keys: [support, halfway, lowered(support)], props: bars(height: highRails))
    }

    // MARK: On a bench

    private static let seat: [Prop] = Prop.table(x: (-0.4)...0, height: Prop.seatHeight)

    private static let offBench: KeyPose = KeyPose()
        .bent([.shoulder: -22, .armOut: 5, .elbow: 4, .palmDown: 85, .wrist: 75, .reach: -8, .fingers: 62])
        .resting(.palm, x: -0.033, y: Prop.seatHeight, z: 0.23)

    private static func loweredOffBench(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 6, .shoulder: -72, .armOut: 10, .elbow: 98, .reach: -14])
            .placing(.shoulders, y: Prop.seatHeight + 0.29)
    }

    // MARK: On parallel bars

    private static let highRails: Double = 1.12
    private static let railZ: Double = 0.27
    private static let hold: Movement.Playback = .thereAndBack(pause: 5)

    private static let support: KeyPose = onBars(height: highRails)
        .bent([.pitch: 8, .hip: 16, .knee: 60, .ankle: -25])
        .balanced(x: 0)

    private static let halfway: KeyPose = support.bent([.pitch: 22, .hip: 26, .neck: -8])
        .bent([.shoulder: -40, .armOut: 12, .elbow: 82])
        .placing(.shoulders, x: 0.145, y: highRails + 0.44)

    private static func bars(height: Double) -> [Prop] {
        Prop.parallelBars(height: height, z: railZ)
    }

    private static func onBars(height: Double) -> KeyPose {
        KeyPose()
            .bent([.shoulder: 4, .armOut: 9, .elbow: 4, .shrug: -5, .wrist: 20, .legOut: -1])
            .gripping(y: height, z: railZ, thumb: .unitX)
    }

    private static func lowered(_ pose: KeyPose) -> KeyPose {
        pose.bent([.pitch: 31, .hip: 32, .neck: -14])
            .bent([.shoulder: -66, .armOut: 12, .elbow: 116, .reach: -8])
            .placing(.shoulders, x: 0.17, y: highRails + 0.25)
            .placing(.elbow, z: railZ)
    }
}
