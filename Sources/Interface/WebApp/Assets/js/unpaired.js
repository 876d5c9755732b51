// Stands inside the pairing page. A screen that is not paired forgets what it has kept, but for the changes that wait.

localStorage.removeItem("known-workouts");
if ("caches" in window) {
  caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))));
}

const waitingNote = document.getElementById("waiting-note");
if (waitingNote) waitingNote.hidden = JSON.parse(localStorage.getItem("outbox") || "[]").length === 0;
