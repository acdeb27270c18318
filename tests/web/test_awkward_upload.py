"""An awkward video is uploaded, and its recording is watched in Chromium."""

from playwright.sync_api import expect

from support.awkward_videos import RATE, UPRIGHT, encoded, unreadable

SEEK = "(video, seconds) => { video.currentTime = seconds; }"
# Each picture shows its number in its stripes.
SHOWS = """(number) => {
  const video = document.querySelector("video");
  const canvas = new OffscreenCanvas(80, 4).getContext("2d");
  canvas.drawImage(video, 0, 0, 80, 4);
  const isLit = (bit) => canvas.getImageData(10 * bit + 5, 0, 1, 1).data[1] > 128;
  return [0, 1, 2, 3, 4, 5, 6, 7].every((bit) => isLit(bit) == (number >> bit & 1));
}"""
PLAY_THROUGH = """(video) => new Promise((done) => {
  [video.muted, video.currentTime, video.playbackRate] = [true, 0, 4];
  video.onended = video.onerror = () => done(video.error?.message ?? "ended");
  setTimeout(done, 30000, "it never ended");
  video.play();
})"""


def test_its_recording_plays_and_seeks_across_damage_a_restart_and_a_turn(visit, serve, tmp_path):
    def name_it(stream):
        stream.container.metadata["title"] = "Cafe night"

    first = encoded(range(30), clock=1, spoil=unreadable(14), prepare=name_it)
    second = encoded(range(30, 60), clock=1, size=UPRIGHT)
    (tmp_path / "joined.ts").write_bytes(first.replace(b"Cafe", b"Caf\xe9") + second)
    server = serve()
    page = visit(f"{server.address}/upload")
    page.locator("input[type=file]").set_input_files(tmp_path / "joined.ts")
    page.get_by_role("button", name="Upload it").click()
    expect(page.locator("#health")).to_have_text("Uploaded")
    page.goto(f"{server.address}/matches/1/video")
    video = page.locator("video")
    assert video.evaluate(PLAY_THROUGH) == "ended"
    for number in (5, 45, 25, 31, 8):
        video.evaluate(SEEK, (number + 0.5) / RATE)
        page.wait_for_function(SHOWS, arg=number)
