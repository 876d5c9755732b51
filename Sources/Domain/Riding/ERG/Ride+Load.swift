import Quantities
import Routes
import Workouts

extension Ride {
    /// The power that the trainer is to hold; nil outside ERG mode, and in a step with no power target.
    var ergTarget: Watts? {
        progress.trainer.mode == .erg ? target : nil
    }

    /// The grade that the trainer is given when it holds no power.
    var trainerGradePercent: Double {
        guard let course = plan.course, let journey = progress.journey else {
            return progress.trainer.gradePercent + (targetGradePercent ?? 0)
        }
        let grade = feltGrade(of: journey, on: course)
        let gearedGrade = plan.kit.physics.grade(grade, gearedBy: progress.trainer.gearRatio)
        return (gearedGrade * 100).rounded(places: 1)
    }

    private var targetGradePercent: Double? {
        guard let target = step?.target, target.unit == .grade else { return nil }
        return target.value(at: progress.position.progress(in: timeline))
    }

    /// As rise over run. A workout's own slope comes before the road's.
    private func feltGrade(of journey: Journey, on course: Course) -> Double {
        if let targetGradePercent {
            return targetGradePercent / 100
        }
        let difficultyPercent = plan.kit.difficultyPercent ?? Kit.usualDifficultyPercent
        return journey.grade(on: course) * Double(difficultyPercent) / 100
    }
}
