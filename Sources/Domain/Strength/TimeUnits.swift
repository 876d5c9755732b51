let secondsPerMinute = 60
let secondsPerHour = 3600
let secondsPerDay = 86_400
let daysPerWeek = 7
