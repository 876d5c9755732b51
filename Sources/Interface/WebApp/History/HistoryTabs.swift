import TextFormats

/// Leads between the three ways to look at the past.
struct HistoryTabs: View {
    enum Tab: String, CaseIterable {
        case list = "/history"
        case calendar = "/calendar"
        case trends = "/trends"

        var path: String { rawValue }

        var title: String {
            switch self {
            case .list: "List"
            case .calendar: "Calendar"
            case .trends: "Trends"
            }
        }
    }

    let current: Tab

    var body: Markup {
        Nav(.class("tabs"), .ariaLabel("History")) {
            for tab in Tab.allCases {
                A(.href(tab.path), .ariaCurrent("page", if: tab == current)) { tab.title }
            }
        }
    }
}
