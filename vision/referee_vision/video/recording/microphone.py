"""The computer's own microphone, which stands in for a webcam's."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import av

from referee_models.layout import Floats
from referee_vision.video.recording.recorder import Recorder

_BLOCK = 4096  # samples


@contextmanager
def listening(recorder: Recorder, zero: float) -> Iterator[None]:
    """`zero` is the monotonic time at which the source's clock read 0."""

    def hear(samples: Floats, count: int, *_: object) -> None:
        sound = av.AudioFrame.from_ndarray(samples.T.copy(), "fltp", "mono")
        sound.sample_rate = rate
        recorder.take_sound(sound, time.monotonic() - zero - count / rate)

    with ExitStack() as stack:
        try:
            import sounddevice  # it looks for devices as it loads
        except OSError:
            recorder.no_sound_cause = "a microphone needs the system package libportaudio2"
        else:
            try:
                stream = sounddevice.InputStream(channels=1, blocksize=_BLOCK, callback=hear)
                rate = round(stream.samplerate)
                stack.enter_context(stream)
                recorder.no_sound_cause = ""
            except sounddevice.PortAudioError:
                recorder.no_sound_cause = "no microphone could be opened"
        yield
