import HTTPMessages
import Logbook
import Quantities
import Strength

/// Each exercise's page, a person's own exercises, and the names of other apps.
enum ExerciseRoutes {
    static let routes: [Endpoint] = [
        .get("/strength/exercises", listExercises),
        .post("/strength/exercises", addExercise),
        .get("/strength/exercises/:id", showExercise),
        .post("/strength/exercises/:id", changeExercise),
        .deletion(in: StrengthPath.exercises) { logbook, isDeleted, id in
            try logbook.strength.exercises.setDeleted(isDeleted, id)
        },
        .get("/strength/names", listNames),
        .get("/strength/names/:id", showMatch),
        .post("/strength/names/:id", changeMatch),
    ]

    private static func listExercises(_ context: RequestContext) throws -> Response {
        let exercises = context.logbook.strength.exercises
        let page = try ExerciseListPage(
            listing: exercises.listing(),
            hasImportedNames: !exercises.library().matches.isEmpty,
            words: context.setWords
        )
        return context.strengthPage("Exercises", scripts: ["narrowing"], page)
    }

    private static func addExercise(_ context: RequestContext) throws -> Response {
        let exercise = try context.logbook.strength.exercises.add(ExerciseDraft(form: context.form))
        return context.redirect(to: StrengthPath.exercise(exercise.id))
    }

    private static func showExercise(_ context: RequestContext) throws -> Response {
        let history = try context.logbook.strength.journal.history(of: context.id(), page: context.form.page())
        let page = ExercisePage(history: history, today: context.today, words: context.setWords)
        return context.strengthPage(exerciseWords.name(history.exercise), page)
    }

    private static func changeExercise(_ context: RequestContext) throws -> Response {
        try context.logbook.strength.exercises.change(context.id(), to: ExerciseDraft(form: context.form))
        return context.redirect(to: StrengthPath.exercise(context.id()), saying: Notice("Saved."))
    }

    private static func listNames(_ context: RequestContext) throws -> Response {
        let page = try ImportedNamesPage(names: context.logbook.strength.exercises.importedNames())
        return context.strengthPage("Imported names", page)
    }

    private static func showMatch(_ context: RequestContext) throws -> Response {
        let name = try importedName(in: context)
        let page = try NameMatchPage(name: name, inUse: context.logbook.strength.exercises.listing().inUse)
        return context.strengthPage(name.writtenName, scripts: ["narrowing"], page)
    }

    private static func changeMatch(_ context: RequestContext) throws -> Response {
        let name = try importedName(in: context)
        let matched = try context.logbook.strength.exercises.match(name.writtenName, to: context.form.pickedExercise())
        let undo = "\(StrengthPath.match(of: name))?exercise=\(name.exercise.id.rawValue.urlEncoded)"
        let notice = Notice("\(name.writtenName) counts as \(exerciseWords.name(matched)).", undo: undo)
        return context.redirect(to: StrengthPath.names, saying: notice)
    }

    private static func importedName(in context: RequestContext) throws -> StrengthExercises.ImportedName {
        let names = try context.logbook.strength.exercises.importedNames()
        guard let name = names.first(where: { $0.id == context["id"] }) else { throw Failure.notFound }
        return name
    }
}
