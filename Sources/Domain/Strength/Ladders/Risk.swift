/// What can go wrong in an exercise.
public enum Risk: CaseIterable, Sendable {
    case neck
    case wrists
    case lowerBack
    case elbows
    case tippingTable
    case fallFromHandstand
    case fallFromCrow
    case fallBackwards
}

extension Exercise {
    public var risks: [Risk] { Risk.allCases.filter(has) }

    private func has(_ risk: Risk) -> Bool {
        switch (risk, ladder) {
        case (.neck, .squat): step == 1
        case (.neck, .bridge): step == 3 || step == 4 || step >= 9
        // The head comes to the floor in all but the crow and the plain hold.
        case (.neck, .handstand): step != 2 && step != 3
        case (.lowerBack, .bridge): (3...6).contains(step)
        case (.elbows, .pullUp): step >= 7
        case (.tippingTable, .pullUp): step == 2 || step == 3
        case (.wrists, .pushUp): step >= 6
        case (.wrists, .bridge): step >= 3
        case (.wrists, .handstand): step >= 2
        case (.fallFromCrow, .handstand): step == 2
        case (.fallFromHandstand, .handstand): step != 2
        case (.fallBackwards, .bridge): step >= 7
        default: false
        }
    }
}
