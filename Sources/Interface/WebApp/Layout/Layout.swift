import HTTPServer
import LiveRide
import Riding
import TextFormats
import TrainingStore

enum Layout {
    /// `styles` and `scripts` name the assets that only this page needs.
    static func document(title: String, body: Markup, styles: [String] = [], scripts: [String] = []) -> Markup {
        let sheets = (["base", "parts", "charts"] + styles).map { name -> Markup in
            "<link rel=\"stylesheet\" href=\"/assets/css/\(name).css\">"
        }
        // A button that showed before its script had run would lose the tap.
        let modules = (["app"] + scripts).map { name -> Markup in
            "<script type=\"module\" blocking=\"render\" src=\"/assets/js/\(name).js\"></script>"
        }
        return """
            <!doctype html>
            <html lang="en"><head><meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
            <meta name="color-scheme" content="light dark">
            <meta name="theme-color" content="#f6f4f1" media="(prefers-color-scheme: light)">
            <meta name="theme-color" content="#131211" media="(prefers-color-scheme: dark)">
            <meta name="mobile-web-app-capable" content="yes">
            <title>\(title) · paincave</title>
            <link rel="icon" href="/assets/app/icon.svg"><link rel="apple-touch-icon" href="/assets/app/icon-180.png">
            <link rel="manifest" href="/assets/app/paincave.webmanifest" crossorigin="use-credentials">
            \(sheets)\(modules)</head>
            <body>\(body)</body></html>
            """
    }
}

enum AppSection: String, CaseIterable {
    case today = "Today"
    case workouts = "Workouts"
    case routes = "Routes"
    case strength = "Strength"
    case history = "History"
    case settings = "Settings"

    var path: String { self == .today ? "/" : "/" + rawValue.lowercased() }

    func isUsed(by person: Person) -> Bool {
        self == .strength ? person.lifts : self == .workouts || self == .routes ? person.rides : true
    }

    var icon: Icon {
        switch self {
        case .today: .sun
        case .workouts: .bars
        case .routes: .mountain
        case .strength: .figure
        case .history: .calendar
        case .settings: .sliders
        }
    }
}

extension RequestContext {
    /// A page with the navigation around it.
    func page(_ title: String, in section: AppSection, styles: [String] = [], scripts: [String] = [], _ content: Markup)
        -> Response
    {
        let links = AppSection.allCases.filter { $0 == section || $0.isUsed(by: person) }.map { item -> Markup in
            "<a href=\"\(item.path)\"\(if: item == section, " aria-current=\"page\"")>\(item.icon.markup)<span>\(item.rawValue)</span></a>"
        }
        let body: Markup = """
            <header class="top" data-person="\(person.id)"><a class="brand" href="/"><img src="/assets/app/icon.svg" alt="">paincave</a>
            <nav aria-label="Main">\(links)</nav>\(PeopleRoutes.switcher(for: self))</header>
            <main>\(rideBanner)\(content)</main>\(app.notices.take(head.cookies[Notices.cookie])?.markup)
            """
        return .html(Layout.document(title: title, body: body, styles: styles, scripts: scripts))
    }

    func page(
        _ title: String,
        in section: AppSection,
        styles: [String] = [],
        scripts: [String] = [],
        @ViewBuilder content: () -> Markup
    ) -> Response {
        page(title, in: section, styles: styles, scripts: scripts, content())
    }

    private var rideBanner: Markup {
        let snapshot = hub.snapshot
        let whose = snapshot.personID == person.id ? "" : " (\(snapshot.personName))"
        let state =
            snapshot.ride.state == .ready ? "Ready to ride" : snapshot.ride.state == .riding ? "Riding" : "Paused"
        let unsaved: Markup = """
            <div class="banner alarm" role="alert"><span><b>A finished ride is not saved yet.</b>
            \(snapshot.storageProblem ?? "") paincave keeps trying; leave it running.</span>
            <a class="button" href="/ride/unsaved.fit" download>Download it</a></div>
            """
        let live: Markup = """
            <a class="banner" href="/ride"><span><b>\(state):</b> \(snapshot.ride.title ?? "")\(whose)</span>
            <span class="button primary">Go to the ride</span></a>
            """
        return "\(if: snapshot.hasUnsavedRide, unsaved)\(if: snapshot.ride.state != .idle, live)"
    }
}
