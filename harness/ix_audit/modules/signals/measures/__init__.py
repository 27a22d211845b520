"""What the experiments and findings observe in several answers, or compute from one."""
