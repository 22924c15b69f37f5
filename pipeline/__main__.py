"""The program's first steps, taken before anything slow is imported."""

import gc
import os
import signal


def main() -> None:
    usual = signal.getsignal(signal.SIGINT)
    if usual is not signal.SIG_IGN:
        # Nothing needs tidying yet, and Ctrl-C inside an import would print a traceback.
        signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    from pipeline import cli

    signal.signal(signal.SIGINT, usual)
    try:
        cli.main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    finally:
        gc.freeze()  # or Python would search all that was loaded for cycles, only to exit


if __name__ == "__main__":
    main()
